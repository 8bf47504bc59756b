# make lesson-pictures  redraws the pictures of docs/how-it-works.md with `gridfire trace`

LESSON_TRACE := ./gridfire trace docs/lesson.map --size 960x560 --fov 75
LESSON_VIEW := --at 1.3,6.2 --angle 40

.PHONY: lesson-pictures

lesson-pictures: gridfire
	$(LESSON_TRACE) $(LESSON_VIEW) --ray 24 --step 0 -o docs/images/lesson-ray.png
	$(LESSON_TRACE) $(LESSON_VIEW) --ray 24 --step 4 -o docs/images/lesson-crossing.png
	$(LESSON_TRACE) $(LESSON_VIEW) --ray 24 -o docs/images/lesson-hit.png
	$(LESSON_TRACE) --at 3.2,2.3 --angle 90 --fov 100 --fisheye -o docs/images/lesson-fisheye.png
	$(LESSON_TRACE) $(LESSON_VIEW) --ray 80 --step 6 -o docs/images/lesson-door.png
	$(LESSON_TRACE) $(LESSON_VIEW) --stage 2 --ray 100 -o docs/images/lesson-walls.png
	$(LESSON_TRACE) $(LESSON_VIEW) --stage 3 --ray 40 -o docs/images/lesson-floors.png
	$(LESSON_TRACE) --at 3.1,5.7 --angle -10 --sprite 1 -o docs/images/lesson-sprite.png
