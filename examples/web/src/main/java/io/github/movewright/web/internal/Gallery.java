package io.github.movewright.web.internal;

import io.github.movewright.control.Playable;
import io.github.movewright.puzzles.Catalogue;
import io.github.movewright.web.WebPlayer;

/** The program of {@code movewright.html}. */
public final class Gallery {
  private Gallery() {}

  /** Shows every game of the catalogue. */
  public static void main(String[] args) {
    WebPlayer.show(Catalogue.NAME, Catalogue.playables().toArray(new Playable[0]));
  }
}
