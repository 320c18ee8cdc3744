package io.github.movewright.river;

import static io.github.movewright.game.Plurals.counted;

import io.github.movewright.game.Packing;
import io.github.movewright.game.RuleException;
import io.github.movewright.game.Settings;
import io.github.movewright.game.Status;
import io.github.movewright.game.Step;
import io.github.movewright.internal.CandidateMoves;
import io.github.movewright.river.RiverRefusal.Cause;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** A river's rules in their plain form, which {@link PackedRiver} is held against. */
sealed class PlainRiver<T> implements River<T>, CandidateMoves<Banks<T>, Crossing<T>>
    permits CostedRiver {
  final RiverDefinition<T> definition;
  final RiverRules<T> rules;
  final CrewNotation<T> notation;

  private final Banks<T> start;

  PlainRiver(RiverDefinition<T> definition) {
    this.definition = definition;
    this.rules = new RiverRules<>(definition.rules(), definition.cast());
    this.notation = new CrewNotation<>(definition.cast());
    this.start =
        definition
            .checked(definition.start())
            .remembering(rules.recall(definition.start().memories()));
    Optional<RiverRefusal> broken = objectionTo(start);
    if (broken.isPresent()) {
      throw new IllegalArgumentException("the start breaks a rule: " + broken.get());
    }
  }

  @Override
  public Banks<T> start() {
    return start;
  }

  @Override
  public List<Crossing<T>> moves(Banks<T> state) {
    return status(state).isOver() ? List.of() : legalAmong(state, candidates(state));
  }

  @Override
  public Iterable<Crossing<T>> candidates(Banks<T> state) {
    Group<T> here = definition.checked(state).on(state.boat());
    List<Bank> destinations = destinations(state.boat());
    return () -> new CandidateCrossings<>(definition, destinations.iterator(), here);
  }

  @Override
  public Step<Banks<T>> play(Banks<T> state, Crossing<T> move) {
    Group<T> crew = move.crew().orderedAs(cast());
    Optional<RiverRefusal> objection =
        objectionToBoarding(state, crew)
            .or(() -> rules.objectionToCrew(crew))
            .or(() -> objectionToDestination(state.boat(), move));
    if (objection.isPresent()) {
      return Step.refused(objection.get());
    }
    Bank to = destinationOf(state, move);
    Banks<T> next = state.afterCrossing(crew, to);
    return rules
        .objectionToTrip(crew, state.boat(), to)
        .or(() -> objectionTo(next))
        .map(Step::<Banks<T>>refused)
        .orElseGet(() -> remembering(state, crew, next));
  }

  @Override
  public int players() {
    return 1;
  }

  @Override
  public Status status(Banks<T> state) {
    return isSolved(state) ? Status.solved() : Status.playing();
  }

  @Override
  public Optional<Packing<Banks<T>, Crossing<T>>> packing() {
    return PackedRiver.of(this);
  }

  @Override
  public String id() {
    return definition.id();
  }

  @Override
  public Settings settings() {
    Settings given = definition.settings();
    return given != null
        ? given
        : Settings.empty()
            .with(Settings.IDENTITY_PREFIX + "cast", notation.identify())
            .with(Settings.IDENTITY_PREFIX + "seats", seats());
  }

  @Override
  public String format(Crossing<T> move) {
    return notation.format(move.crew()) + CrewNotation.formatDestination(move.destination());
  }

  @Override
  public Crossing<T> parse(String text) {
    return notation.parse(text);
  }

  @Override
  public Builder<T> toBuilder() {
    return new RiverBuilder<>(definition);
  }

  @Override
  public Group<T> cast() {
    return definition.cast();
  }

  @Override
  public int seats() {
    return definition.seats();
  }

  @Override
  public List<Bank> banks() {
    return definition.banks();
  }

  @Override
  public List<Bank> destinations(Bank from) {
    return definition.destinations(from);
  }

  @Override
  public List<String> ruleNames() {
    return definition.ruleNames();
  }

  @Override
  public List<String> instructions() {
    return definition.instructions().isEmpty()
        ? definition.derivedInstructions()
        : definition.instructions();
  }

  @Override
  public String describe(Group<T> group) {
    return group.orderedAs(cast()).inWords();
  }

  @Override
  public String describe(Banks<T> state) {
    return state.text(this::describe);
  }

  @Override
  public String describe(Crossing<T> move) {
    return describe(move.crew()) + move.destination().map(to -> " to the " + to).orElse("");
  }

  @Override
  public String toString() {
    return id() + " (" + cast() + "; " + counted(seats(), "seat") + ")";
  }

  final boolean isSolved(Banks<T> state) {
    Predicate<? super Banks<T>> goal = definition.goal();
    if (goal == null) {
      return state.on(Bank.NEAR).isEmpty() && state.on(Bank.ISLAND).isEmpty();
    }
    return RuleException.call("goal", () -> state, () -> goal.test(state));
  }

  final Bank destinationOf(Banks<T> state, Crossing<T> move) {
    return move.destination().orElseGet(() -> destinations(state.boat()).get(0));
  }

  /** Returns why this group may not sit in the moored boat, if it may not. */
  final Optional<RiverRefusal> objectionToBoarding(Banks<T> state, Group<T> crew) {
    if (isSolved(state)) {
      return Optional.of(RiverRefusal.inBoat(Cause.SOLVED, "already solved", crew));
    }
    if (crew.isEmpty()) {
      return Optional.of(RiverRefusal.inBoat(Cause.NOBODY, "the boat never crosses empty", crew));
    }
    Group<T> missing = crew.minus(state.on(state.boat()));
    if (!missing.isEmpty()) {
      String reason = "not on the " + state.boat() + ": " + missing.inRefusal();
      return Optional.of(RiverRefusal.onBank(Cause.NOT_HERE, reason, state.boat(), missing));
    }
    if (crew.size() > seats()) {
      String reason = "the boat holds only " + seats();
      return Optional.of(RiverRefusal.inBoat(Cause.TOO_FEW_SEATS, reason, crew));
    }
    return rules.objectionInBoat(crew);
  }

  private Step<Banks<T>> remembering(Banks<T> state, Group<T> crew, Banks<T> next) {
    if (rules.historyRules.isEmpty()) {
      return Step.to(next);
    }
    Step<List<Banks.Memory>> step =
        rules.remember(rules.recall(state.memories()), crew, state.boat(), next.boat());
    return step.isAccepted()
        ? Step.to(next.remembering(step.orElseThrow()))
        : Step.refused(step.refusal().orElseThrow());
  }

  private Optional<RiverRefusal> objectionToDestination(Bank from, Crossing<T> move) {
    List<Bank> open = destinations(from);
    if (move.destination().map(open::contains).orElse(open.size() == 1)) {
      return Optional.empty();
    }
    String choices = open.stream().map(Bank::toString).collect(Collectors.joining(" or the "));
    String reason = "from the " + from + " the boat goes to the " + choices;
    String advice = move.destination().isEmpty() ? "; say which" : "";
    return Optional.of(RiverRefusal.inBoat(Cause.WRONG_DESTINATION, reason + advice, move.crew()));
  }

  private Optional<RiverRefusal> objectionTo(Banks<T> state) {
    for (Bank bank : definition.banks()) {
      Optional<RiverRefusal> objection = rules.objectionOnBank(bank, state.on(bank));
      if (objection.isPresent()) {
        return objection;
      }
    }
    return Optional.empty();
  }
}
