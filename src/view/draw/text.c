#include "view/draw/text.h"

#include "base/hash.h"
#include "base/memory.h"
#include "base/message.h"
#include "base/utf8.h"
#include "view/draw/cache.h"
#include "view/draw/fonts.h"

#include <math.h>
#include <string.h>

enum { LINE_SIZE = 512, CACHE_PIXELS = 2 << 20 };

static const char ELLIPSIS[] = "…";

struct Text {
    FcConfig *config;
    Fonts fonts[STYLE_COUNT];
    Cache cache; /* whole lines, in white */
};

Text *text_create(SDL_Renderer *renderer, double scale, Error *error) {
    static const struct {
        int32_t points;
        bool bold;
    } STYLES[STYLE_COUNT] = {{12, false}, {14, false}, {14, true}, {18, true}};
    if (TTF_Init() != 0) {
        error_set(error, _("cannot start SDL2_ttf: %s"), TTF_GetError());
        return NULL;
    }
    Text *text = memory_allocate(1, sizeof *text);
    text->cache = cache_create(renderer, CACHE_PIXELS);
    text->config = FcInitLoadConfigAndFonts();
    for (TextStyle style = 0; style < STYLE_COUNT; style++) {
        const int32_t pixels = (int32_t)lround(STYLES[style].points * scale);
        if (text->config == NULL ||
            !fonts_open(&text->fonts[style], text->config, pixels, STYLES[style].bold)) {
            error_set(error,
                      _("fontconfig finds no font: install one, such as Inter or DejaVu Sans"));
            text_destroy(text);
            return NULL;
        }
    }
    return text;
}

void text_destroy(Text *text) {
    if (text == NULL) {
        return;
    }
    for (TextStyle style = 0; style < STYLE_COUNT; style++) {
        fonts_close(&text->fonts[style]);
    }
    if (text->config != NULL) {
        FcConfigDestroy(text->config);
    }
    cache_destroy(&text->cache);
    free(text);
    TTF_Quit();
}

/* Copies out the characters at *line that share a font, and moves past them. */
static TTF_Font *next_run(Fonts *fonts, const char **line, char run[LINE_SIZE]) {
    const char *start = *line;
    TTF_Font *font = fonts_for(fonts, utf8_next(line));
    for (const char *next = *line; *next != '\0' && fonts_for(fonts, utf8_next(&next)) == font;) {
        *line = next;
    }
    utf8_copy(run, SDL_min((size_t)(*line - start) + 1, LINE_SIZE), start);
    return font;
}

static int32_t measure(Fonts *fonts, const char *line) {
    int32_t total = 0;
    while (*line != '\0') {
        char run[LINE_SIZE];
        int width = 0;
        TTF_Font *font = next_run(fonts, &line, run);
        TTF_SizeUTF8(font, run, &width, NULL);
        total += width;
    }
    return total;
}

/* The image is twice the type size tall, with capitals centered in it whatever the font. */
static SDL_Surface *render(Fonts *fonts, const char *line) {
    SDL_Surface *image = SDL_CreateRGBSurfaceWithFormat(
        0, int_max(1, measure(fonts, line)), 2 * fonts->pixels, 32, SDL_PIXELFORMAT_ARGB8888);
    const int32_t baseline = (int32_t)lround(1.36 * fonts->pixels);
    for (int32_t x = 0; image != NULL && *line != '\0';) {
        char run[LINE_SIZE];
        TTF_Font *font = next_run(fonts, &line, run);
        SDL_Surface *piece = TTF_RenderUTF8_Blended(font, run, (SDL_Color){255, 255, 255, 255});
        if (piece != NULL) {
            SDL_SetSurfaceBlendMode(piece, SDL_BLENDMODE_NONE);
            SDL_BlitSurface(piece, NULL, image,
                            &(SDL_Rect){x, baseline - TTF_FontAscent(font), 0, 0});
            x += piece->w;
            SDL_FreeSurface(piece);
        }
    }
    return image;
}

static void shorten(Fonts *fonts, const char *line, int32_t width, char shortened[LINE_SIZE]) {
    utf8_copy(shortened, LINE_SIZE - sizeof ELLIPSIS, line);
    for (size_t size = strlen(shortened); size > 0 && measure(fonts, shortened) > width; size--) {
        utf8_copy(shortened, size, line);
        memcpy(shortened + strlen(shortened), ELLIPSIS, sizeof ELLIPSIS);
    }
}

/* Sets the size of *place to the texture's. */
static SDL_Texture *texture_of(Text *text, TextStyle style, const char *line, int32_t most_width,
                               SDL_Rect *place) {
    const uint64_t key = hash_text(hash_add(style, (uint64_t)most_width << 8), line);
    SDL_Texture *texture = cache_find(&text->cache, key);
    if (texture == NULL) {
        char shortened[LINE_SIZE];
        shorten(&text->fonts[style], line, most_width, shortened);
        texture = cache_add(&text->cache, key, render(&text->fonts[style], shortened));
    }
    if (texture != NULL) {
        SDL_QueryTexture(texture, NULL, NULL, &place->w, &place->h);
    }
    return texture;
}

int32_t text_width(Text *text, TextStyle style, const char *line) {
    SDL_Rect place = {0};
    texture_of(text, style, line, INT32_MAX, &place);
    return place.w;
}

void text_draw(Text *text, Pen pen, SDL_Rect box, const char *line) {
    SDL_Rect place = {0};
    const int32_t most_width = text_width(text, pen.style, line) <= box.w ? INT32_MAX : box.w;
    SDL_Texture *texture = texture_of(text, pen.style, line, most_width, &place);
    if (texture != NULL) {
        place.x = box.x + (box.w - place.w) * (int32_t)pen.align / 2;
        place.y = box.y + (box.h - place.h) / 2;
        paint_picture(text->cache.renderer, texture, (SDL_Rect){0, 0, place.w, place.h}, place,
                      pen.color);
    }
}

/* The bytes that fit, up to a place where it may break; 0 if there is none. */
static size_t fit_line(Fonts *fonts, const char *paragraph, int32_t width, bool breaks_words) {
    char line[LINE_SIZE];
    size_t fitting = 0;
    for (const char *next = paragraph; *next != '\0' && next - paragraph < LINE_SIZE - 8;) {
        const bool is_wide = utf8_next(&next) >= 0x2e80; /* such scripts break anywhere */
        if (breaks_words || is_wide || *next == ' ' || *next == '\0') {
            utf8_copy(line, (size_t)(next - paragraph) + 1, paragraph);
            if (measure(fonts, line) > width) {
                break;
            }
            fitting = (size_t)(next - paragraph);
        }
    }
    return fitting;
}

size_t text_fit(Text *text, TextStyle style, const char *paragraph, int32_t width) {
    if (strlen(paragraph) < LINE_SIZE / 4 && text_width(text, style, paragraph) <= width) {
        return strlen(paragraph); /* the common case, from the cache */
    }
    size_t size = fit_line(&text->fonts[style], paragraph, width, false);
    size = size > 0 ? size : fit_line(&text->fonts[style], paragraph, width, true);
    return size > 0 ? size : strlen(paragraph);
}

int32_t text_draw_wrapped(Text *text, Pen pen, SDL_Rect line, const char *paragraph) {
    int32_t count = 0;
    for (; *paragraph != '\0'; count++) {
        const size_t size = text_fit(text, pen.style, paragraph, line.w);
        char words[LINE_SIZE];
        utf8_copy(words, SDL_min(size + 1, sizeof words), paragraph);
        if (pen.color != 0) {
            text_draw(text, pen, line, words);
        }
        line.y += line.h;
        paragraph += size + strspn(paragraph + size, " ");
    }
    return count;
}

void text_end_frame(Text *text) {
    cache_end_frame(&text->cache);
}
