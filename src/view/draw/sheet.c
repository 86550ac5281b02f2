#include "view/draw/sheet.h"

#include "base/memory.h"
#include "base/message.h"

#include <errno.h>
#include <stb_image.h>
#include <stdio.h>
#include <string.h>

bool sheet_load(Sheet *sheet, const char *path, int32_t frames, int32_t rows, Error *error) {
    FILE *file = fopen(path, "rb");
    if (file == NULL) {
        return error_set(error, _("%s: cannot open this picture: %s"), path, strerror(errno));
    }
    int width = 0;
    int height = 0;
    uint8_t *rgba = stbi_load_from_file(file, &width, &height, NULL, 4);
    fclose(file);
    if (rgba == NULL) {
        return error_set(error, _("%s: not a readable PNG (%s)"), path, stbi_failure_reason());
    }
    if (width != frames * SHEET_SIDE || height != rows * SHEET_SIDE) {
        stbi_image_free(rgba);
        return error_set(error, _("%s: the picture is %d x %d, and must be %d x %d"), path, width,
                         height, frames * SHEET_SIDE, rows * SHEET_SIDE);
    }
    *sheet = (Sheet){frames, rows, memory_allocate((size_t)frames * (size_t)rows, sizeof(Drawing))};
    const ptrdiff_t pitch = (ptrdiff_t)4 * width;
    for (ptrdiff_t row = 0; row < rows; row++) {
        for (ptrdiff_t frame = 0; frame < frames; frame++) {
            sheet->drawings[row * frames + frame] =
                drawing_create(rgba + SHEET_SIDE * (row * pitch + 4 * frame), pitch);
        }
    }
    stbi_image_free(rgba);
    return true;
}

void sheet_destroy(Sheet *sheet) {
    for (int32_t i = 0; i < sheet->frames * sheet->rows; i++) {
        drawing_destroy(&sheet->drawings[i]);
    }
    free(sheet->drawings);
}

SDL_Surface *sheet_render(const Sheet *sheet, const Rendition *rendition) {
    const Drawing *drawing = sheet_drawing(sheet, 0, rendition->frame);
    const LayerStack stack = {
        .layers = {{drawing, .scale = {1, 1}, .dye = {.keeps = 1, .tint = rendition->color}}},
        .count = !drawing_is_clear(drawing)};
    return stack_render(&stack, rendition);
}
