package io.github.movewright.river;

import io.github.movewright.game.CostedGame;
import io.github.movewright.game.Event;
import io.github.movewright.game.Measure;
import io.github.movewright.game.NotatedGame;
import io.github.movewright.game.Printable;
import io.github.movewright.game.Settings;
import io.github.movewright.game.Status;
import io.github.movewright.game.Step;
import io.github.movewright.internal.CandidateMoves;
import io.github.movewright.river.RiverRefusal.Cause;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;

/**
 * A river played by hand: board, leave the boat, cast off. Boarding asks the boat's rules and
 * casting off asks them all, so the same crossings are possible as on the river itself. For a hint,
 * ask the river's solver from {@link Mooring#banks} and pass its crossing to {@link #movesFor}.
 *
 * <p>Several may board at once, leaving is always allowed, and a crew steps ashore on arrival.
 * People in the moored boat count with that bank, since any other reading changes the classic
 * answers.
 *
 * @param <T> a member of the cast
 */
@SuppressWarnings("exports") // only the engines ask for the candidates
public final class HandPlay<T>
    implements NotatedGame<Mooring<T>, BoatMove<T>>, CandidateMoves<Mooring<T>, BoatMove<T>> {
  private static final String BOARD = "board ";
  private static final String LEAVE = "leave ";
  private static final String CAST_OFF = "cast off";

  private final PlainRiver<T> river;
  private final Group<T> nobody;

  private HandPlay(PlainRiver<T> river) {
    this.river = river;
    this.nobody = Group.<T>empty().orderedAs(river.cast());
  }

  /** Returns the game of playing a river by hand. */
  public static <T> HandPlay<T> of(River<T> river) {
    return new HandPlay<>((PlainRiver<T>) river);
  }

  /** Returns the river that is being played. */
  public River<T> river() {
    return river;
  }

  /**
   * Returns the moves that make a crossing from a state: any leaving, any boarding, casting off.
   */
  public List<BoatMove<T>> movesFor(Mooring<T> state, Crossing<T> crossing) {
    List<BoatMove<T>> moves = new ArrayList<>();
    Group<T> unwanted = state.aboard().minus(crossing.crew());
    Group<T> wanted = crossing.crew().minus(state.aboard());
    if (!unwanted.isEmpty()) {
      moves.add(BoatMove.leave(unwanted));
    }
    if (!wanted.isEmpty()) {
      moves.add(BoatMove.board(wanted));
    }
    moves.add(new BoatMove.CastOff<>(crossing.destination()));
    return List.copyOf(moves);
  }

  @Override
  public Mooring<T> start() {
    return new Mooring<>(river.start(), nobody);
  }

  @Override
  public List<BoatMove<T>> moves(Mooring<T> state) {
    return status(state).isOver() ? List.of() : legalAmong(state, candidates(state));
  }

  /** Returns, one at a time, moves among which are all the legal ones. */
  @Override
  public Iterable<BoatMove<T>> candidates(Mooring<T> state) {
    Bank here = state.banks().boat();
    List<BoatMove<T>> castOffs = new ArrayList<>();
    for (Bank to : river.destinations(here)) {
      castOffs.add(new BoatMove.CastOff<>(river.definition.listed(nobody, to).destination()));
    }
    return () ->
        new Iterator<>() {
          final Iterator<BoatMove<T>> castingOff = castOffs.iterator();
          final Iterator<Group<T>> boarding =
              new Subgroups<>(state.ashore(here), river.seats() - state.aboard().size());
          final Iterator<Group<T>> leaving = new Subgroups<>(state.aboard(), river.seats());

          @Override
          public boolean hasNext() {
            return castingOff.hasNext() || boarding.hasNext() || leaving.hasNext();
          }

          @Override
          public BoatMove<T> next() {
            if (castingOff.hasNext()) {
              return castingOff.next();
            }
            return boarding.hasNext()
                ? BoatMove.board(boarding.next())
                : BoatMove.leave(leaving.next());
          }
        };
  }

  @Override
  public Step<Mooring<T>> play(Mooring<T> state, BoatMove<T> move) {
    if (move instanceof BoatMove.Board<T> board) {
      return board(state, board.group());
    }
    if (move instanceof BoatMove.Leave<T> leave) {
      return leave(state, leave.group());
    }
    return castOff(state, ((BoatMove.CastOff<T>) move).destination());
  }

  @Override
  public int players() {
    return 1;
  }

  @Override
  public Status status(Mooring<T> state) {
    return river.status(state.banks());
  }

  /**
   * Counts only casting off: as a crossing, or as what the crossing costs on a river with costs.
   */
  @Override
  public Measure<Mooring<T>, BoatMove<T>> measure() {
    Measure<Banks<T>, Crossing<T>> crossings = river.measure();
    return new Measure<>(
        river instanceof CostedGame ? crossings.unit() : "crossings",
        (state, move) ->
            move instanceof BoatMove.CastOff<T> off
                ? crossings.amount().applyAsLong(state.banks(), crossing(state, off.destination()))
                : 0);
  }

  @Override
  public String id() {
    return river.id();
  }

  /** Returns the river's settings, with {@code by-hand} set to true to tell the two games apart. */
  @Override
  public Settings settings() {
    return river.settings().with("by-hand", true);
  }

  @Override
  public String format(BoatMove<T> move) {
    if (move instanceof BoatMove.Board<T> board) {
      return BOARD + river.notation.format(board.group());
    }
    if (move instanceof BoatMove.Leave<T> leave) {
      return LEAVE + river.notation.format(leave.group());
    }
    return CAST_OFF + CrewNotation.formatDestination(((BoatMove.CastOff<T>) move).destination());
  }

  @Override
  public BoatMove<T> parse(String text) {
    String words = text.strip() + " ";
    if (words.startsWith(CAST_OFF)) {
      return new BoatMove.CastOff<>(
          CrewNotation.parseDestination(words.substring(CAST_OFF.length())));
    }
    if (words.startsWith(BOARD) || words.startsWith(LEAVE)) {
      Crossing<T> named = river.parse(words.substring(words.indexOf(' ')));
      if (named.destination().isEmpty()) {
        return words.startsWith(BOARD)
            ? BoatMove.board(named.crew())
            : BoatMove.leave(named.crew());
      }
    }
    throw new IllegalArgumentException(
        "expected board WHO, leave WHO or cast off, but got " + Printable.quoted(text));
  }

  private Step<Mooring<T>> board(Mooring<T> state, Group<T> group) {
    if (group.isEmpty()) {
      return Step.refused(RiverRefusal.inBoat(Cause.NOBODY, "say who boards", group));
    }
    Group<T> aboard = state.aboard().plus(group);
    return river
        .objectionToBoarding(state.banks(), aboard)
        .map(Step::<Mooring<T>>refused)
        .orElseGet(() -> Step.to(new Mooring<>(state.banks(), aboard)));
  }

  // No rule keeps anyone in the boat; whether the rest may cross is asked when they cast off.
  private Step<Mooring<T>> leave(Mooring<T> state, Group<T> group) {
    if (group.isEmpty()) {
      return Step.refused(RiverRefusal.inBoat(Cause.NOBODY, "say who leaves the boat", group));
    }
    Group<T> missing = group.orderedAs(river.cast()).minus(state.aboard());
    return missing.isEmpty()
        ? Step.to(new Mooring<>(state.banks(), state.aboard().minus(group)))
        : Step.refused(
            RiverRefusal.inBoat(
                Cause.NOT_HERE, "not in the boat: " + missing.inRefusal(), missing));
  }

  private Crossing<T> crossing(Mooring<T> state, Optional<Bank> destination) {
    Crossing<T> unnamed = Crossing.of(state.aboard());
    return destination.map(unnamed::to).orElse(unnamed);
  }

  private Step<Mooring<T>> castOff(Mooring<T> state, Optional<Bank> destination) {
    Step<Banks<T>> step = river.play(state.banks(), crossing(state, destination));
    if (step instanceof Step.Accepted<Banks<T>> accepted) {
      Banks<T> next = accepted.state();
      Crossed<T> event = new Crossed<>(state.aboard(), state.banks().boat(), next.boat());
      return Step.to(new Mooring<>(next, nobody), List.of(event));
    }
    return Step.refused(step.refusal().orElseThrow());
  }

  /**
   * The boat has crossed. States hold no counter, so the crossings so far are counted from these.
   *
   * @param crew who was in it
   * @param from the bank that it left
   * @param to the bank that it reached
   * @param <T> a member of the cast
   */
  public record Crossed<T>(Group<T> crew, Bank from, Bank to) implements Event {}
}
