package io.github.movewright.view.backstage;

/** How text is written in a picture: its size in pixels, its weight and its colour. */
public record Pen(int size, boolean bold, int rgb) {}
