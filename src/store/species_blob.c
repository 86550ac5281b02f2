#include "store/species_blob.h"

#include "base/message.h"
#include "base/utf8.h"
#include "mind/instinct.h"
#include "platform/path.h"
#include "script/brain/script.h"
#include "sim/codec/records.h"
#include "sim/codec/upgrade.h"

#include <string.h>

enum { MOST_SOURCE = 16 << 20, MOST_FILE = SOURCE_MAX_MIB << 20 }; /* bytes */

typedef enum { BRAIN_NONE, BRAIN_INSTINCT, BRAIN_SCRIPT, BRAIN_PLUGIN } BrainKind;

static BrainKind brain_kind(const Species *species) {
    if (script_source(species) != NULL) {
        return BRAIN_SCRIPT;
    }
    if (species->brain.think == NULL) {
        return BRAIN_NONE;
    }
    return species->brain.think == instinct_brain().think ? BRAIN_INSTINCT : BRAIN_PLUGIN;
}

bool species_is_plugin(const Species *species) {
    return brain_kind(species) == BRAIN_PLUGIN;
}

const Species *plugins_find(Plugins plugins, const Species *species) {
    for (int32_t i = 0; i < plugins.count; i++) {
        const Species *plugin = &plugins.species[i];
        char stored[SPECIES_NAME_SIZE];
        utf8_copy_line(stored, sizeof stored, plugin->name);
        if ((strcmp(plugin->name, species->name) == 0 || strcmp(stored, species->name) == 0) &&
            plugin->brain.fingerprint == species->brain.fingerprint) {
            return plugin;
        }
    }
    return NULL;
}

static void write_text(Codec *codec, const char *text, size_t most) {
    codec_span(codec, text, &(size_t){strlen(text)}, most, "source");
}

/* The caller frees it. */
static char *read_text(Codec *codec, size_t most) {
    size_t size = 0;
    const char *text = codec_span(codec, NULL, &size, most, "source");
    char *copy = memory_allocate(size + 1, 1);
    memory_copy(copy, text, (int32_t)size, 1);
    return copy;
}

/* Another player is not told of this one's folders, and has no use for a file's own bytes. */
static void write_source(Codec *codec, ScriptSource source, bool is_shared) {
    Bytes none = {0};
    write_text(codec, is_shared ? path_name(source.path) : source.path, PATH_SIZE);
    write_text(codec, source.text, MOST_SOURCE);
    CODE(codec, source.entry, INT32_MIN, INT32_MAX);
    codec_bytes(codec, is_shared ? &none : &source.original, MOST_FILE, "source.original");
    CODE(codec, source.modules.count, 0, SOURCE_MAX_MODULES);
    for (int32_t i = 0; i < source.modules.count; i++) {
        Module module = source.modules.items[i];
        write_text(codec, module.name, MODULE_NAME_SIZE);
        write_text(codec, module.file, PATH_SIZE);
        write_text(codec, module.text, MOST_FILE);
        codec_bytes(codec, is_shared ? &none : &module.original, MOST_FILE, "module.original");
    }
}

/* Its file may be written out again, so that has to be what its name stands for. */
static Module read_module(Codec *codec) {
    Module module = {.name = read_text(codec, MODULE_NAME_SIZE)};
    module.file = read_text(codec, PATH_SIZE);
    module.text = read_text(codec, MOST_FILE);
    CODE_BYTES(codec, module.original, MOST_FILE);
    const bool is_sound = module_name_is_valid(module.name) &&
                          module_files_match(module.file, module_name_to_file(module.name).text);
    module.key = is_sound ? module_name_key(module.name) : 0;
    codec_require(codec, is_sound, "module");
    return module;
}

/* The caller destroys it. */
static ScriptSource read_source(Codec *codec) {
    ScriptSource source = {.path = read_text(codec, PATH_SIZE)};
    source.text = read_text(codec, MOST_SOURCE);
    CODE(codec, source.entry, INT32_MIN, INT32_MAX);
    if (codec_lacks(codec, 3)) {
        return source;
    }
    CODE_BYTES(codec, source.original, MOST_FILE);
    for (int64_t left = codec_number(codec, 0, 0, SOURCE_MAX_MODULES, "modules"); left > 0;
         left--) {
        ARRAY_PUSH(&source.modules, read_module(codec));
    }
    return source;
}

static void write_species(Codec *codec, Species species, bool is_shared) {
    format_code(codec);
    species_code(codec, &species);
    codec_number(codec, brain_kind(&species), 0, BRAIN_PLUGIN, "brain");
    const ScriptSource *source = script_source(&species);
    if (source != NULL) {
        write_source(codec, *source, is_shared);
    }
}

Blob *species_pack(Coder *coder, const Species *species, Blob *like) {
    write_species(&coder->codec, *species, false);
    return coder_pack(coder, like);
}

Blob *species_pack_to_share(Coder *coder, const Species *species) {
    write_species(&coder->codec, *species, true);
    return coder_pack(coder, NULL);
}

static bool read_script(Coder *coder, Species *species, Error *error) {
    ScriptSource source = read_source(&coder->codec);
    const bool ok =
        coder_close(coder, error) && (script_attach(species, &source, error) ||
                                      error_set(error, _("the brain of \"%s\" does not load: %s"),
                                                species->name, error->message));
    source_destroy(&source);
    return ok;
}

static bool plug_in(Species *species, Plugins plugins, Error *error) {
    const Species *plugin = plugins_find(plugins, species);
    if (plugin == NULL) {
        return error_set(error,
                         _("\"%s\" has a brain written in C, so only a program that has the same "
                           "brain can open this world"),
                         species->name);
    }
    species->brain = plugin->brain;
    species_retain(species);
    return true;
}

bool species_unpack(Coder *coder, const Blob *blob, Plugins plugins, Species *species,
                    Error *error) {
    if (!coder_open(coder, blob, error)) {
        return false;
    }
    Codec *codec = &coder->codec;
    *species = (Species){0};
    format_code(codec);
    species_code(codec, species);
    const int64_t kind = codec_number(codec, 0, 0, BRAIN_PLUGIN, "brain");
    if (kind == BRAIN_SCRIPT) {
        return read_script(coder, species, error);
    }
    if (kind == BRAIN_INSTINCT) {
        species->brain.think = instinct_brain().think;
    }
    return coder_close(coder, error) && (kind != BRAIN_PLUGIN || plug_in(species, plugins, error));
}
