package io.github.movewright.laws.internal;

import java.util.Objects;

/** A law's name, and what usually mends a game that breaks it. A user's own law has no advice. */
record Law(String name, String advice) {
  static final Law DETERMINISM =
      new Law(
          "the same state and move always give the same step",
          "Read no Random, clock or changing field. Keep a Chance or a counter in the state.");
  static final Law IMMUTABILITY =
      new Law(
          "earlier states never change",
          "Copy an array or a collection before changing it, and keep no part of a state in a"
              + " field of the game.");
  static final Law EQUALITY =
      new Law(
          "equal plays give equal states with equal hashes",
          "Make states and moves records of values, with a List or a Grid in place of an array,"
              + " or write both equals and hashCode.");
  static final Law LISTED_MOVES =
      new Law(
          "every listed move is accepted, none is listed twice, and the order is stable",
          "Write legality only in play, and let moves return legalAmong(state, candidates) for"
              + " distinct candidates in a fixed order.");
  static final Law UNLISTED_MOVES =
      new Law(
          "a move that is not listed is refused with a reason",
          "Let play return Step.refused(\"why\") for whatever moves leaves out, and for every"
              + " move once the game is over.");
  static final Law ENDING =
      new Law(
          "a finished game lists no move and ignores ticks",
          "Once status(state).isOver(), let play refuse every move, moves return none, and tick"
              + " return the same state.");
  static final Law NEVER_STUCK =
      new Law(
          "an unfinished game lists a move",
          "Let status say that the game is lost or drawn, or add a move that passes.");
  static final Law TIME_TRAVEL =
      new Law(
          "undo, redo, seek and replay all reach the same states",
          "Move all that changes during play out of the game's fields and into the state.");
  static final Law SAVING =
      new Law(
          "moves and saved matches survive being written and read",
          "Give each move a toString of its own. In a NotatedGame, let parse undo format exactly,"
              + " and let settings hold all that tells this game from others with its id.");
  static final Law PACKING =
      new Law(
          "the packed form agrees with the plain one",
          "Make the same change to the Packing that was made to moves, play, status or cost.");
  static final Law CHANCE =
      new Law(
          "withChance replaces the generator and changes nothing else",
          "Let withChance copy every other part of the state, and draw from the generator only in"
              + " play.");
  static final Law FRESH_ROLLS =
      new Law("a roll moves the generator on", "Put dice.rest() into the state that play returns.");
  static final Law SAMPLING =
      new Law(
          "a sample has the view that it came from, and the same legal moves",
          "Let view keep all that decides the player's moves, and sample fill in only what view"
              + " blanked out, drawing from nothing but the dice.");
  static final Law WHOLE_SAMPLES =
      new Law(
          "a sample is a whole state",
          "Let sample fill in all that view blanked out, even what no longer matters. Draw it from"
              + " the dice, among the states that play could have reached.");
  static final Law HIDING =
      new Law(
          "a view hides something",
          "Let view blank out what the player cannot know. A game whose only secret is its Chance"
              + " need not be a HiddenGame.");
  static final Law SCORES =
      new Law(
          "every player has a finite score at the end",
          "Let players() count everyone who moves or wins, and score return a number for each of"
              + " them, from 1.");
  static final Law NO_EXCEPTIONS =
      new Law(
          "the rules neither throw nor return null",
          "Refuse a move with Step.refused, and list none with List.of(). What a rule threw is"
              + " the cause of this error.");

  static Law named(String name) {
    return new Law(Objects.requireNonNull(name, "a law needs a name"), "");
  }

  Violation broken(String finding) {
    return new Violation(this, finding, null);
  }

  Violation broken(String finding, Throwable cause) {
    return new Violation(this, finding, cause);
  }
}
