package io.github.movewright.place;

import io.github.movewright.game.Dice;

/** Heads straight for a placement: takes a random option from the smallest domain. */
final class Dive implements Strategy {
  private final Dice dice;

  Dive(Dice dice) {
    this.dice = dice;
  }

  @Override
  public void choose(Survey survey, Fork fork) {
    Options options = survey.options;
    int smallest = survey.choiceSize();
    int start = -1;
    for (int kind = 0; kind < options.kinds(); kind++) {
      int size = survey.board.countOpen(options.start(kind), options.end(kind));
      if (size > 0 && size < smallest) {
        smallest = size;
        start = options.start(kind);
      }
    }
    int drawn = dice.below(smallest);
    if (start < 0) {
      survey.forkOnChoice(fork, drawn);
    } else {
      fork.takeOrDrop(survey.board.openAfter(start, drawn), true);
    }
  }
}
