package io.github.movewright.laws.internal;

import static io.github.movewright.laws.internal.Likeness.text;

import io.github.movewright.game.Chance;
import io.github.movewright.game.ChanceGame;
import io.github.movewright.game.Game;
import io.github.movewright.game.GuardedGame;
import io.github.movewright.game.RuleException;
import io.github.movewright.game.ScoredGame;
import io.github.movewright.internal.DiceMonitor;
import io.github.movewright.internal.values.DeepValues;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.function.Function;

/** The checks that rolls move a state's generator on, and that {@code withChance} only swaps it. */
final class ChanceChecks {
  private static final Chance ONE = Chance.seeded(0x510E527FADE682D1L);
  private static final Chance ANOTHER = Chance.seeded(0x1F83D9ABFB41BD6BL);

  /** A rule may read one roll a few times before it moves the generator on. */
  private static final int STALE_ROLLS = 8;

  private ChanceChecks() {}

  /** Returns a check that plays a few games once, and fails if they roll from one generator. */
  static <S, M> Consumer<Visit<S, M>> rollsMoveOn(Game<S, M> game) {
    AtomicBoolean passed = new AtomicBoolean();
    return visit -> {
      if (!passed.get() && keepsItsGenerator(game)) {
        throw Law.FRESH_ROLLS.broken("moves draw from the state's Chance, but it never changes");
      }
      passed.set(true);
    };
  }

  private static <S, M> boolean keepsItsGenerator(Game<S, M> game) {
    S start = game.start();
    List<Chance> first = generatorsIn(start);
    DiceMonitor monitor = DiceMonitor.ofThisThread();
    Set<List<Chance>> generators = new HashSet<>();
    Set<Long> draws = new HashSet<>();
    try {
      if (!first.isEmpty()) {
        new GuardedGame<>(game)
            .playAtRandom(
                start,
                state -> {
                  generators.add(generatorsIn(state));
                  draws.add(monitor.taken());
                });
      }
    } catch (RuleException faulty) {
      // The other laws find a faulty rule, and the shortest way to it.
      return false;
    }
    // Each of the four random games of a ChanceGame begins with a generator of its own.
    return draws.size() > STALE_ROLLS && generators.size() <= (game instanceof ChanceGame ? 4 : 1);
  }

  static <S, M> void changesNothingElse(ChanceGame<S, M> game, Visit<S, M> visit) {
    Position<S, M> real = visit.position();
    Position<S, M> swapped = real.withState(withChance(game, real.state, ONE));
    real.requireUnchangedBy(() -> "withChance(state, chance)");
    requireSame("status", real, swapped, Position::status);
    requireSame("moves", real, swapped, Position::moves);
    compareParts(game, real.state, swapped.state);
    if (real.status().isOver() && game instanceof ScoredGame<?, ?>) {
      requireSame("scores", real, swapped, ScoreChecks::scoresOf);
    }
    S direct = withChance(game, real.state, ANOTHER);
    S twice = withChance(game, swapped.state, ANOTHER);
    if (!Likeness.same(direct, twice)) {
      throw Law.CHANCE.broken(
          "withChance gives " + text(direct) + ", but after an earlier call " + text(twice));
    }
    if (Likeness.same(direct, swapped.state)) {
      requireNoDraws(visit);
    }
  }

  /** Returns the state with a fixed generator, if its game has one. */
  static <S> S withoutChance(Position<S, ?> position, S state) {
    return position.game instanceof ChanceGame<S, ?> game ? withChance(game, state, ONE) : state;
  }

  // Only a state that is made of records and collections shows its generators.
  private static <S> void compareParts(ChanceGame<S, ?> game, S before, S after) {
    List<Chance> old = generatorsIn(before);
    if (old.stream().anyMatch(generatorsIn(after)::contains)) {
      throw Law.CHANCE.broken("withChance leaves an old generator in " + text(after));
    }
    // Of several generators, none need be the one from which withChance would make them all.
    if (old.size() == 1 && generatorsIn(after).contains(ONE)) {
      S same = withChance(game, before, old.get(0));
      if (!Likeness.same(before, same)) {
        throw Law.CHANCE.broken("with the generator that it has, withChance gives " + text(same));
      }
    }
  }

  private static <S, M> void requireNoDraws(Visit<S, M> visit) {
    DiceMonitor monitor = DiceMonitor.ofThisThread();
    for (MoveOrWait<M> trial : visit.trials()) {
      long taken = monitor.taken();
      visit.position().askStep(trial);
      if (monitor.taken() != taken) {
        throw Law.CHANCE.broken(trial.call() + " draws, but withChance ignores its generator");
      }
    }
  }

  private static List<Chance> generatorsIn(Object state) {
    return DeepValues.leaves(state).stream()
        .filter(Chance.class::isInstance)
        .map(Chance.class::cast)
        .toList();
  }

  private static <S, M> void requireSame(
      String what, Position<S, M> real, Position<S, M> swapped, Function<Position<S, M>, ?> rule) {
    Object before = rule.apply(real);
    Object after = rule.apply(swapped);
    if (!Likeness.same(before, after)) {
      throw Law.CHANCE.broken(
          "another generator turns the " + what + " " + text(before) + " into " + text(after));
    }
  }

  private static <S> S withChance(ChanceGame<S, ?> game, S state, Chance chance) {
    return Position.ask(() -> "withChance(state, chance)", () -> game.withChance(state, chance));
  }
}
