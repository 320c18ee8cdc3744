package io.github.movewright.search.internal.circles;

import io.github.movewright.internal.values.DeepValues;
import io.github.movewright.search.Candidate;
import io.github.movewright.search.Choice;
import io.github.movewright.search.internal.Observation;
import io.github.movewright.search.internal.TurnBasedRules;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * An opponent's latest moves, by which it notices that play has gone round in a circle. In a game
 * too large to solve, an opponent with no memory would go round again for ever. In a hidden game, a
 * rival would learn a secret move that was always the same.
 */
public final class LineOfPlay<S, M> {
  private static final int MOST_TURNS = 256;

  /** A state that rolls bring back more often than this is no longer put down to bad luck. */
  private static final int MOST_BAD_LUCK = 16;

  // The list is replaced and never changed, so only those who add to it need a lock.
  private volatile List<Entry<S, M>> entries = List.of();

  /**
   * One choice.
   *
   * @param circle the one whose latest turn this is, if any
   */
  private record Entry<S, M>(Turn<S, M> turn, Seed seed, @Nullable Circle<S, M> circle) {}

  /** What makes the draws in one view of a hidden game differ from those in another. */
  private record Seed(long hashOfView, int lookalikesBefore) {}

  /**
   * Returns how play has come to a state that has a move.
   *
   * @param states how many states the search may spend
   * @param mayGoOn says whether there is still time to ask the rules
   */
  public Visit visit(TurnBasedRules<S, M> rules, S state, long states, BooleanSupplier mayGoOn) {
    int player = rules.status(state).turn().orElseThrow();
    Observation<S> now = new Observation<>(rules, rules.view(state, player), player);
    List<Entry<S, M>> past = entries;
    Seed seed = rules.isHidden() ? seedOf(now, past) : new Seed(0, 0);
    Tracer<S, M> tracer = new Tracer<>(rules, states, mayGoOn);
    for (int age = 1; age <= Math.min(past.size(), Tracer.MOST_GAMES); age++) {
      Entry<S, M> entry = past.get(past.size() - age);
      Circle<S, M> circle = entry.circle == null ? null : tracer.continued(entry.circle, now);
      if (circle != null) {
        return new Visit(now, seed, circle, entry, rules.isHidden());
      }
    }
    // As in chess it takes a third time, so that to ask twice gives the same answer. A secret move
    // cannot wait for that, as the rivals would know it the second time.
    int laps = rules.isHidden() ? 1 : 2;
    List<Turn<S, M>> turns = past.stream().map(Entry::turn).toList();
    boolean mayCircle =
        turns.stream().filter(turn -> turn.observation().equals(now)).count() >= laps;
    Circle<S, M> circle = mayCircle ? tracer.circleTo(now, laps, turns) : null;
    return new Visit(now, seed, circle, null, rules.isHidden());
  }

  // A hash that lasts cannot see into every class, so unequal views that share one are numbered.
  private Seed seedOf(Observation<S> observation, List<Entry<S, M>> past) {
    long hash = DeepValues.lastingHash(List.of(observation.player(), observation.view()));
    int lookalikes = 0;
    for (Entry<S, M> entry : past) {
      if (entry.turn.observation().equals(observation)) {
        return entry.seed;
      }
      if (entry.seed.hashOfView == hash) {
        lookalikes = Math.max(lookalikes, entry.seed.lookalikesBefore + 1);
      }
    }
    return new Seed(hash, lookalikes);
  }

  private synchronized void add(Entry<S, M> entry, @Nullable Entry<S, M> continued) {
    List<Entry<S, M>> all = with(entries, entry);
    int before = continued == null ? -1 : all.lastIndexOf(continued);
    if (continued != null && before >= 0) {
      all.set(before, new Entry<>(continued.turn, continued.seed, null));
    }
    entries = all;
  }

  private static <T> List<T> with(List<T> old, T latest) {
    List<T> all = new ArrayList<>(old.subList(old.size() < MOST_TURNS ? 0 : 1, old.size()));
    all.add(latest);
    return all;
  }

  /** One choice, and the play that has led to it. */
  public final class Visit {
    private final Observation<S> observation;
    private final Seed seed;
    private final @Nullable Circle<S, M> circle;
    private final @Nullable Entry<S, M> continued;
    private final boolean isHidden;
    private final List<M> madeHere;

    private Visit(
        Observation<S> observation,
        Seed seed,
        @Nullable Circle<S, M> circle,
        @Nullable Entry<S, M> continued,
        boolean isHidden) {
      this.observation = observation;
      this.seed = seed;
      this.circle = circle;
      this.continued = continued;
      this.isHidden = isHidden;
      // A secret move is drawn anew. To avoid the one that was drawn before would give it away.
      this.madeHere = circle == null || isHidden ? List.of() : circle.movesMadeIn(observation);
    }

    /** Returns 0 until play has circled, and then counts the choices, so that each can differ. */
    public int sinceCircle() {
      return circle == null ? 0 : circle.choices() + 1;
    }

    /** Returns a hash of the mover's view that is the same in every run; 0 if nothing is hidden. */
    public long hashOfView() {
      return seed.hashOfView;
    }

    /** Returns how many other views with that hash had come up before this one first did. */
    public int lookalikesBefore() {
      return seed.lookalikesBefore;
    }

    /** Returns whether another move than the best may be wanted, so that all need a value. */
    public boolean weighsEveryMove() {
      return !madeHere.isEmpty();
    }

    /**
     * Returns the choice to make, given the one that the search has found, and remembers it.
     *
     * @param even the value of a draw
     */
    public Choice<M> leaveBy(Choice<M> found, double even) {
      if (found.limit().isEmpty() && !isHidden && circle == null) {
        // A search that has seen all there is does not circle unless that is best.
        return found;
      }
      // An infinite value is a forced end, even where a shortlist keeps it from being a proof.
      boolean isGuess = !found.isProved() && !Double.isInfinite(found.value());
      Choice<M> choice = isGuess && weighsEveryMove() ? withLeastTriedMove(found, even) : found;
      Turn<S, M> turn = new Turn<>(observation, choice.move());
      Circle<S, M> longer =
          circle == null
              ? null
              : new Circle<>(with(circle.turns(), turn), sinceCircle(), circle.hasRolls());
      add(new Entry<>(turn, seed, longer), continued);
      return choice;
    }

    // A circle is a draw, so a player who is ahead leaves it by any move that keeps them ahead.
    // Any other, and one who may just have been unlucky, leaves only by a move that is as good.
    private Choice<M> withLeastTriedMove(Choice<M> found, double even) {
      boolean mayBeLuck = circle != null && circle.hasRolls() && madeHere.size() <= MOST_BAD_LUCK;
      Candidate<M> fresh =
          found.candidates().stream()
              .filter(each -> !each.isUpperBound())
              .filter(each -> each.value() >= found.value() || (each.value() > even && !mayBeLuck))
              .min(Comparator.comparingInt(each -> Collections.frequency(madeHere, each.move())))
              .orElse(found.candidates().get(0));
      List<Candidate<M>> all = new ArrayList<>(found.candidates());
      all.remove(fresh);
      all.sort(Comparator.comparingDouble(each -> -each.value()));
      all.add(0, fresh);
      return new Choice<>(all, found.outcome(), found.limit(), found.progress());
    }
  }
}
