package io.github.movewright.match;

import io.github.movewright.game.Chance;
import io.github.movewright.game.Dice;
import io.github.movewright.game.Event;
import io.github.movewright.game.NotatedGame;
import io.github.movewright.game.RealTimeGame;
import io.github.movewright.game.Settings;
import io.github.movewright.game.Status;
import io.github.movewright.game.Step;
import java.util.List;

/**
 * Two players in turn say any text but "no" and throw a die, until the pips reach a goal. The state
 * depends on the order of all that happened. The fixtures were saved from these rules, which
 * therefore never change.
 */
class Race implements NotatedGame<Race.State, String> {
  record State(int player, int pips, int trace, Chance chance) {}

  record Thrown(int pips) implements Event {}

  record Gust() implements Event {}

  private final Settings settings;
  private final long seed;
  private final int goal;

  Race(Settings settings) {
    this.settings = settings;
    this.seed = settings.number("seed");
    this.goal = settings.integer("goal", 1, 100_000_000);
  }

  static Settings to(int goal) {
    return Settings.empty().with("seed", 7).with("goal", goal);
  }

  static Race endless() {
    return new Race(to(100_000_000));
  }

  @Override
  public State start() {
    return new State(1, 0, 0, Chance.seeded(seed));
  }

  @Override
  public List<String> moves(State now) {
    return legalAmong(now, List.of("go"));
  }

  @Override
  public Step<State> play(State now, String move) {
    if (status(now).isOver()) {
      return Step.refused("the race is over");
    }
    if (move.equals("no")) {
      return Step.refused("nobody says no");
    }
    Dice dice = now.chance.dice();
    int pips = 1 + dice.below(6);
    int trace = 31 * now.trace + move.hashCode();
    return Step.to(
        new State(3 - now.player, now.pips + pips, trace, dice.rest()), List.of(new Thrown(pips)));
  }

  @Override
  public Status status(State now) {
    return now.pips >= goal ? Status.wonBy(3 - now.player) : Status.turnOf(now.player);
  }

  @Override
  public String id() {
    return "race";
  }

  @Override
  public Settings settings() {
    return settings;
  }

  @Override
  public String format(String move) {
    return move;
  }

  @Override
  public String parse(String text) {
    if (text.equals("?")) {
      throw new IllegalArgumentException("expected a word");
    }
    return text;
  }

  /** The race in real time: on each tick, a gust may add a pip. */
  static class Windy extends Race implements RealTimeGame<State, String> {
    Windy(Settings settings) {
      super(settings);
    }

    static Windy endless() {
      return new Windy(to(100_000_000));
    }

    @Override
    public String id() {
      return "windy race";
    }

    @Override
    public int ticksPerSecond() {
      return 20;
    }

    @Override
    public Step.Accepted<State> tick(State now) {
      if (status(now).isOver()) {
        return Step.to(now);
      }
      Dice dice = now.chance.dice();
      int gust = dice.below(2);
      return Step.to(
          new State(now.player, now.pips + gust, 31 * now.trace + 1, dice.rest()),
          gust == 0 ? List.of() : List.of(new Gust()));
    }
  }
}
