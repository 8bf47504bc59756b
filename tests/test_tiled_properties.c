/* Tiled's custom properties: inheritance from tiles and templates, and misspelt names. */
#include "support/maps.h"
#include "support/testing.h"
#include "support/tiled_maps.h"

#include <string.h>

/* Converts "a=1;b=2" to a <properties> element. */
static char *format_properties(const char *assignments) {
    GString *xml = g_string_new("<properties>");
    g_auto(GStrv) items = g_strsplit(assignments, ";", -1);
    for (char **item = items; *item; item++) {
        const char *equals = strchr(*item, '=');
        g_string_append_printf(xml, "<property name='%.*s' value='%s'/>", (int)(equals - *item),
                               *item, equals + 1);
    }
    return g_string_free(g_string_append(xml, "</properties>"), false);
}

/* A 3x3 ring of walls around an object that has a template and a red tile. */
static char *create_object_map(Scratch *scratch, const char *tile_class,
                               const char *const assignments[3]) {
    g_autofree char *tile_properties = format_properties(assignments[0]);
    g_autofree char *template_properties = format_properties(assignments[1]);
    g_autofree char *object_properties = format_properties(assignments[2]);
    g_autofree char *tileset = g_strdup_printf(
        OWN_OPENED "<tile id='0' type='%s'>%s</tile></tileset>", tile_class, tile_properties);
    g_autofree char *template =
        g_strdup_printf("<template><tileset firstgid='1' source='set.tsx'/>"
                        "<object gid='1' width='8' height='8'>%s</object></template>",
                        template_properties);
    write_tiled_file(scratch, "set.tsx", tileset);
    write_tiled_file(scratch, "object.tx", template);
    return g_strdup_printf(MAP_3X3 BUILT_IN
                           "<layer name='walls'>" CSV RING END_LAYER
                           "<objectgroup><object template='object.tx' x='8' y='16'>%s</object>"
                           "</objectgroup></map>",
                           object_properties);
}

TEST(an_object_overrides_its_template_and_its_tile) {
    static const struct {
        const char *tile_class;
        const char *assignments[3]; /* of the tile, the template and the object */
        const char *expected;
    } cases[] = {
        {"sentry", {"patrol=true", "", ""}, "sentry, patrol"},
        {"sentry", {"patrol=true", "", "Patrol=false"}, "sentry"},
        {"sentry", {"patrol=true", "patrol=false", ""}, "sentry"},
        {"sentry", {"patrol=true", "patrol=false", "patrol=true"}, "sentry, patrol"},
        {"sentry", {"facing=north", "facing=west", "facing="}, "sentry"},
        {"", {"thing=medkit", "thing=wasp", "thing=armour"}, "armour"},
        {"", {"thing=medkit", "", "thing="}, "scrap, sprite #ff0000"},
        {"medkit", {"hint=Old;lamp=#fff 2;spawn=true", "spawn=false", "hint= ;lamp="}, "medkit"},
        {"medkit", {"floor=absent.png", "", "floor=lava"}, "medkit, floor lava"},
        {"door", {"lock=red", "", "lock=blue"}, "door #ff0000, lock blue"},
        {"door", {"lock=red", "", "lock="}, "door #ff0000"},
        {"", {"lock=red", "lock=", ""}, "door #ff0000"},
        {"redDoor", {"", "", "lock=none"}, "door #ff0000"},
        {"redDoor", {"", "", "lock="}, "door #ff0000"},
        {"redDoor", {"lock=;door=false", "", ""}, "door #ff0000, lock red"},
        {"secret", {"pushwall=true;wall=brick", "", "pushwall=false"}, "wall brick"},
        {"door", {"door=true;lock=red", "", "door=false"}, "scrap, sprite #ff0000"},
        {"start", {"start=true", "", "start=false"}, "scrap, sprite #ff0000"},
        {"", {"north=#00ff00;wall=#0000ff", "", "wall=#ffffff"}, "wall #ffffff, north #00ff00"},
    };
    g_autoptr(Scratch) scratch = create_tiled_scratch();
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *tiled =
            create_object_map(scratch, cases[i].tile_class, cases[i].assignments);
        g_autofree char *expected = g_strdup_printf("A = %s\n###\n#A#\n###", cases[i].expected);
        assert_tiled_equals_map_in(scratch, tiled, expected);
    }
}

TEST(an_invalid_override_leaves_the_inherited_value) {
    g_autoptr(Scratch) scratch = create_tiled_scratch();
    g_autofree char *tiled =
        create_object_map(scratch, "", (const char *[]){"thing=medkit", "", "thing=potion"});
    g_autoptr(MapFile) file = load_tiled_text(scratch, tiled);
    assert_problems(file->problems, "ignored-property@1:0");
    assert_int_equal(g_array_index(file->map->things, MapThing, 0).kind, thing_named("medkit"));
}

TEST(an_object_overrides_its_tiles_solid_property) {
    assert_tiled_equals_map(
        "<map width='2' height='1' tilewidth='8' tileheight='8'>" OWN_OPENED
        "<tile id='0'><properties><property name='solid' value='true'/></properties></tile></tileset>"
        "<objectgroup name='ground'><object gid='1' x='0' y='8' width='8' height='8'/>"
        "<object gid='1' x='8' y='8' width='8' height='8'>"
        "<properties><property name='solid' value='false'/></properties></object></objectgroup></map>",
        "A = #ff0000\nF = floor #ff0000\nAF");
}

typedef enum : uint8_t {
    OWNER_MAP,
    OWNER_TILESET,
    OWNER_TILE,
    OWNER_LAYER,
    OWNER_OBJECT,
    OWNER_COUNT
} Owner;

/* The warnings of a map in which `owner` has the properties. Its tile is used in two layers. */
static char *get_warnings(Scratch *scratch, Owner owner, const char *assignments) {
    g_autofree char *properties = format_properties(assignments);
    const char *parts[OWNER_COUNT] = {"", "", "", "", ""};
    parts[owner] = properties;
    g_autofree char *tiled = g_strdup_printf(
        MAP_3X3 "%s\n" OWN_OPENED "%s\n<tile id='0'>%s</tile></tileset>\n"
                "<layer name='walls'>%s" CSV RING END_LAYER
                "<layer name='floor'>" CSV RING END_LAYER
                "\n<objectgroup><object x='12' y='12'>%s</object></objectgroup></map>",
        parts[0], parts[1], parts[2], parts[3], parts[4]);
    g_autoptr(MapFile) file = load_tiled_text(scratch, tiled);
    assert_non_null(file->map);
    assert_in_range(file->problems->warnings, 0, 1);
    return problems_text(file->problems, SEVERITY_WARNING);
}

TEST(a_misspelt_property_gets_one_warning_with_a_suggestion) {
    static const struct {
        Owner owner;
        const char *assignment, *suggestion;
    } cases[] = {
        {OWNER_MAP, "ambeint=#fff", "ambient"},      {OWNER_MAP, "Fogg=7", "fog"},
        {OWNER_MAP, "cielling=sky", "ceiling"},      {OWNER_MAP, "them=lab", "theme"},
        {OWNER_TILESET, "builtin=true", "built-in"}, {OWNER_TILE, "push_wall=true", "pushwall"},
        {OWNER_TILE, "colides=true", "collides"},    {OWNER_TILE, "dor=true", "door"},
        {OWNER_LAYER, "celing=sky", "ceiling"},      {OWNER_OBJECT, "lokc=red", "lock"},
        {OWNER_OBJECT, "lock =red", "lock"},         {OWNER_OBJECT, "patrols=true", "patrol"},
        {OWNER_OBJECT, "patroll=false", "patrol"},   {OWNER_OBJECT, "faceing=90", "facing"},
        {OWNER_OBJECT, "hting=medkit", "thing"},
    };
    g_autoptr(Scratch) scratch = create_tiled_scratch();
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *warnings = get_warnings(scratch, cases[i].owner, cases[i].assignment);
        g_autofree char *location =
            g_strdup_printf("level.tmx:%d:1: warning: ", cases[i].owner + 1);
        g_autofree char *suggestion = g_strdup_printf("did you mean '%s'?", cases[i].suggestion);
        assert_contains(warnings, location);
        assert_contains(warnings, suggestion);
    }
}

TEST(a_misspelt_property_is_reported_in_the_file_that_holds_it) {
    g_autoptr(Scratch) scratch = create_tiled_scratch();
    g_autofree char *tiled =
        create_object_map(scratch, "sentry", (const char *[]){"patrl=true", "facng=west", ""});
    g_autoptr(MapFile) file = load_tiled_text(scratch, tiled);
    g_autofree char *warnings = problems_text(file->problems, SEVERITY_WARNING);
    assert_contains(warnings, "set.tsx:1:1: warning: ");
    assert_contains(warnings, "object.tx:1:1: warning: ");
}

TEST(other_engines_properties_get_no_warning) {
    static const char assignments[] =
        "health=3;speed=1.5;music=a.ogg;locked=true;block=true;tint=#f00;walk=true;fov=60;ramp=true;"
        "game=x;test=1;spawnX=3;start_y=2;door2=true;floors=3;stars=2;collider=box;ambience=cave;"
        "outline=true;healing=5;panel=true;key=red;hit=1;spawntype=a;wallId=2;=1;a=1;"
        "a_name_that_is_longer_than_any_known_name=1";
    g_autoptr(Scratch) scratch = create_tiled_scratch();
    for (Owner owner = 0; owner < OWNER_COUNT; owner++) {
        g_autofree char *warnings = get_warnings(scratch, owner, assignments);
        assert_string_equal(warnings, "");
    }
}

int main() {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_object_overrides_its_template_and_its_tile),
        cmocka_unit_test(an_invalid_override_leaves_the_inherited_value),
        cmocka_unit_test(an_object_overrides_its_tiles_solid_property),
        cmocka_unit_test(a_misspelt_property_gets_one_warning_with_a_suggestion),
        cmocka_unit_test(a_misspelt_property_is_reported_in_the_file_that_holds_it),
        cmocka_unit_test(other_engines_properties_get_no_warning),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
