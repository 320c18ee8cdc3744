package io.github.movewright.river;

import static java.util.Objects.requireNonNull;

import io.github.movewright.game.Settings;
import io.github.movewright.river.River.DirectTrips;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/** Gathers a {@link RiverDefinition} and checks that it makes a river. */
final class RiverBuilder<T> implements River.Builder<T> {
  private final Group<T> cast;
  private final List<NamedRule<T>> rules = new ArrayList<>();
  private final Map<T, KindIndex.Noun> names = new HashMap<>();
  private int seats;
  private @Nullable DirectTrips island;
  private Banks<T> start;
  private @Nullable Predicate<? super Banks<T>> goal;
  private CostedRiver.@Nullable Cost<T> cost;
  private String id = "river";
  private @Nullable Settings settings;
  private List<String> instructions = List.of();

  RiverBuilder(Group<T> cast) {
    if (cast.isEmpty()) {
      throw new IllegalArgumentException("the cast is empty; a river needs someone to cross it");
    }
    this.cast = cast;
    this.start = Banks.of(this.cast, Group.empty(), Bank.NEAR);
  }

  RiverBuilder(RiverDefinition<T> original) {
    cast = original.cast();
    names.putAll(cast.kinds.names);
    rules.addAll(original.rules());
    seats = original.seats();
    island = original.island();
    start = original.start();
    goal = original.goal();
    cost = original.cost();
  }

  @Override
  public River.Builder<T> seats(int seats) {
    if (seats < 1) {
      throw new IllegalArgumentException("the boat needs at least 1 seat, but got " + seats);
    }
    this.seats = seats;
    return this;
  }

  @Override
  public River.Builder<T> bank(String name, BankValidator<T> validator) {
    return add(
        new NamedRule.OnBank<>(NamedRule.named(name), requireNonNull(validator, name), null));
  }

  @Override
  public River.Builder<T> bank(Bank bank, String name, BankValidator<T> validator) {
    requireNonNull(bank, "bank");
    return add(
        new NamedRule.OnBank<>(NamedRule.named(name), requireNonNull(validator, name), bank));
  }

  @Override
  public River.Builder<T> boat(String name, BoatValidator<T> validator) {
    return add(new NamedRule.InBoat<>(NamedRule.named(name), requireNonNull(validator, name)));
  }

  @Override
  public River.Builder<T> crossing(String name, CrossingValidator<T> validator) {
    return add(new NamedRule.OnCrew<>(NamedRule.named(name), requireNonNull(validator, name)));
  }

  @Override
  public River.Builder<T> trip(String name, TripValidator<T> validator) {
    return add(new NamedRule.OnTrip<>(NamedRule.named(name), requireNonNull(validator, name)));
  }

  @Override
  public <H> River.Builder<T> history(String name, H start, HistoryValidator<T, H> validator) {
    return history(name, HistoryRule.of(start, validator));
  }

  @Override
  public River.Builder<T> history(String name, HistoryRule<T, ?> rule) {
    return add(new NamedRule.OnHistory<>(NamedRule.named(name), requireNonNull(rule, name)));
  }

  @Override
  public River.Builder<T> without(String name) {
    if (!rules.removeIf(rule -> rule.name().equals(name))) {
      List<String> known = rules.stream().map(NamedRule::name).distinct().toList();
      throw new IllegalArgumentException("there is no rule \"" + name + "\" among " + known);
    }
    return this;
  }

  @Override
  public River.Builder<T> island(DirectTrips directTrips) {
    this.island = requireNonNull(directTrips, "directTrips");
    return this;
  }

  @Override
  public River.Builder<T> start(Banks<T> start) {
    this.start = requireNonNull(start, "start");
    return this;
  }

  @Override
  public River.Builder<T> goal(Predicate<? super Banks<T>> goal) {
    this.goal = requireNonNull(goal, "goal");
    return this;
  }

  @Override
  public River.Builder<T> cost(String unit, ToLongFunction<? super Crossing<T>> cost) {
    this.cost = new CostedRiver.Cost<>(requireNonNull(unit, "unit"), requireNonNull(cost, "cost"));
    return this;
  }

  @Override
  public River.Builder<T> named(T member, String singular, String plural) {
    if (!cast.has(member)) {
      throw new IllegalArgumentException("cannot name " + member + ", who is not in " + cast);
    }
    if (singular.isBlank() || plural.isBlank()) {
      throw new IllegalArgumentException("the names of " + member + " cannot be blank");
    }
    names.put(member, new KindIndex.Noun(singular, plural));
    return this;
  }

  @Override
  public River.Builder<T> instructions(String... sentences) {
    instructions = List.of(sentences);
    return this;
  }

  @Override
  public River.Builder<T> savedAs(String id, Settings settings) {
    this.id = requireNonNull(id, "id");
    this.settings = requireNonNull(settings, "settings");
    return this;
  }

  @Override
  public River<T> build() {
    if (seats == 0) {
      throw new IllegalArgumentException("the boat has no seats; give their number with seats(n)");
    }
    for (NamedRule<T> rule : rules) {
      if (island == null && rule instanceof NamedRule.OnBank<T> one && one.only() == Bank.ISLAND) {
        throw new IllegalArgumentException(
            "the rule \"" + rule.name() + "\" is for the island, but this river has none");
      }
    }
    // The cast gets an index of its own: with the names, and without any kinds that it has lost.
    List<T> members = cast.distinct();
    Group<T> named =
        new CountedGroup<>(
            new KindIndex<>(members, Map.copyOf(names)),
            members.stream().mapToInt(cast::count).toArray());
    RiverDefinition<T> definition =
        new RiverDefinition<>(
            named,
            seats,
            List.copyOf(rules),
            island,
            start,
            goal,
            cost,
            id,
            settings,
            instructions);
    return cost == null ? new PlainRiver<>(definition) : new CostedRiver<>(definition, cost);
  }

  private River.Builder<T> add(NamedRule<T> rule) {
    rules.add(rule);
    return this;
  }
}
