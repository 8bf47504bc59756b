# The kernels are compiled with the rest for the baseline, and on x86-64 also for AVX2 and AVX-512.

ifneq ($(filter x86_64-%,$(shell $(CC) -dumpmachine 2>/dev/null)),)
KERNEL_SOURCES := $(wildcard src/render/kernel_*.c)
LIBRARY_OBJECTS += $(foreach set,avx2 avx512,$(KERNEL_SOURCES:%.c=$(BUILD)/%.$(set).o))
endif

$(BUILD)/%.avx2.o: FILE_FLAGS = -mavx2 -DKERNEL_SET=avx2
$(BUILD)/%.avx2.o: %.c $(BUILD)/choices | libraries-present
	$(compile-object)

$(BUILD)/%.avx512.o: FILE_FLAGS = -mavx512bw -mavx512dq -mavx512vl -DKERNEL_SET=avx512
$(BUILD)/%.avx512.o: %.c $(BUILD)/choices | libraries-present
	$(compile-object)
