/* How often to draw a jar that is left running beside the player's work. It is told the time, in
 * seconds, and reads none itself. */
#ifndef UI_FRAME_RATE_H
#define UI_FRAME_RATE_H

#include "view/draw/camera.h"

/* All zeroes is ready. */
typedef struct {
    double cost;   /* processor seconds of a frame, lately */
    Camera camera; /* the last frame's */
    bool glides;   /* that had moved */
    Point pointer;
    double zoom;
    double stirred; /* when either of those two last changed */
} FrameRate;

void frame_rate_note_frame(FrameRate *rate, double processor_seconds, const Camera *camera);

/* The zoom stands for the wheel, which works without the focus. */
void frame_rate_note_pointer(FrameRate *rate, Point pointer, double zoom, double now);
bool frame_rate_is_pointer_idle(const FrameRate *rate, double now);

/* From one frame to the next: as short as a small share of a core pays for, within the bounds of
 * what is needed and what still looks alive. */
double frame_rate_thrifty_seconds(const FrameRate *rate);

#endif
