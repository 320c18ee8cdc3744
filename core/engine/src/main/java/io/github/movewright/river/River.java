package io.github.movewright.river;

import io.github.movewright.game.NotatedGame;
import io.github.movewright.game.PackedGame;
import io.github.movewright.game.Settings;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.ToLongFunction;

/**
 * A river-crossing puzzle: a cast, a boat and named rules. It is an immutable game whose move is a
 * whole {@link Crossing}, so the solver's "shortest" means fewest crossings. Each refusal is a
 * {@link RiverRefusal}. A crossing is listed with its destination only on a river with an island,
 * but wherever there is just one way to go, {@code play} takes it with or without.
 *
 * <p>The boat never crosses empty or overfull, and after a crossing every bank must be valid.
 *
 * <pre>{@code
 * River<String> river = River.builder(Group.of("farmer", "fox", "hen"))
 *     .seats(2)
 *     .bank("the fox would eat the hen", g -> g.has("farmer") || !g.hasAll("fox", "hen"))
 *     .crossing("only the farmer can row", crew -> crew.has("farmer"))
 *     .build();
 * System.out.println(Solver.of(river).shortest().orElseThrow().moves().size()); // 3
 * }</pre>
 *
 * <p>A river has a {@linkplain #packing packed form}, which is searched much faster, if at most
 * 32,768 different crews fit the boat and the cast needs at most 62 bits. A single member takes one
 * bit, and a thousand alike take ten. The most is 31 bits with an island, 30 with history rules,
 * and 15 with both.
 *
 * <p>Where a river has a packed form, one search asks each bank, boat and crossing rule at most
 * once about each group, though listing all shortest solutions asks again along them. At its end it
 * repeats a few questions, and throws if a rule has changed its mind. A bank rule that says no
 * after a look at only the first few of the cast is not asked about other groups that begin alike.
 * A larger river is searched one crew at a time, so limits hold even with billions of crews; only
 * {@code moves} has to list them all.
 *
 * @param <T> a member of the cast
 */
public sealed interface River<T>
    extends NotatedGame<Banks<T>, Crossing<T>>, PackedGame<Banks<T>, Crossing<T>>
    permits PlainRiver {
  /**
   * Starts a river on which this cast must get from the near bank to the far one.
   *
   * @throws IllegalArgumentException if the cast is empty
   */
  static <T> Builder<T> builder(Group<T> cast) {
    return new RiverBuilder<>(cast);
  }

  /**
   * Returns a builder that holds this river, to make a variant. What {@link Builder#savedAs} and
   * {@link Builder#instructions} gave is left out, since a variant must not pass for the original.
   */
  Builder<T> toBuilder();

  /** Returns everyone in the puzzle. */
  Group<T> cast();

  /** Returns how many the boat holds. */
  int seats();

  /** Returns the banks from near to far: two, or three with an island. */
  List<Bank> banks();

  /** Returns the banks that the boat can go to from one. */
  List<Bank> destinations(Bank from);

  /** Returns the name of each rule once, in the order they were given. */
  List<String> ruleNames();

  /**
   * Returns the puzzle in plain sentences: those given to {@link Builder#instructions}, or else the
   * usual goal, the boat and the names of the rules.
   */
  List<String> instructions();

  /**
   * Returns a group for people to read, as in {@code father, 2 sons}. Several of a member that was
   * not {@linkplain Builder#named named} read {@code 2 × son}.
   */
  String describe(Group<T> group);

  /** Returns a state for people to read, as in {@code 2 sons | father (boat)}. */
  String describe(Banks<T> state);

  /** Returns a crossing for people to read, as in {@code 2 sons to the island}. */
  String describe(Crossing<T> move);

  /** Whether the boat may go from shore to shore without calling at the island. */
  enum DirectTrips {
    /** It may pass the island by. */
    ALLOWED,
    /** Every trip starts or ends at the island. */
    FORBIDDEN
  }

  /**
   * Gathers a river's parts. A rule's name is the reason that a refusal gives, so it reads best as
   * what would go wrong. Validators that share a name all hold, and count as one rule.
   *
   * @param <T> a member of the cast
   */
  sealed interface Builder<T> permits RiverBuilder {
    /** Sets how many the boat holds, at least 1. Every river needs this. */
    Builder<T> seats(int seats);

    /** Adds a rule for every bank. A crew counts with the bank that it has reached. */
    Builder<T> bank(String name, BankValidator<T> validator);

    /** Adds a rule for one bank only. */
    Builder<T> bank(Bank bank, String name, BankValidator<T> validator);

    /** Adds a rule on who may be together in the boat. */
    Builder<T> boat(String name, BoatValidator<T> validator);

    /** Adds a rule on which crews may take the boat across. */
    Builder<T> crossing(String name, CrossingValidator<T> validator);

    /** Adds a rule that also sees where the crew comes from and goes to. */
    Builder<T> trip(String name, TripValidator<T> validator);

    /**
     * Adds a rule that carries a value from crossing to crossing, such as the last crew. The value
     * is part of the state, so remember no more than the rule needs: if the values never repeat, a
     * search that finds no solution can only be stopped.
     *
     * @param start what is remembered before the first crossing
     */
    <H> Builder<T> history(String name, H start, HistoryValidator<T, H> validator);

    /** Adds a history rule that brings its own start, as those of {@link Validators} do. */
    Builder<T> history(String name, HistoryRule<T, ?> rule);

    /**
     * Removes a rule, wherever it holds.
     *
     * @throws IllegalArgumentException if there is none of this name
     */
    Builder<T> without(String name);

    /** Adds an island, a third bank between the other two. */
    Builder<T> island(DirectTrips directTrips);

    /** Sets where everyone and the boat begin, instead of on the near bank. */
    Builder<T> start(Banks<T> start);

    /**
     * Sets which states solve the puzzle, instead of everyone on the far bank. With history rules a
     * state has {@linkplain Banks#memories memories}, so it equals no arrangement made by hand.
     */
    Builder<T> goal(Predicate<? super Banks<T>> goal);

    /**
     * Gives crossings a cost, which makes the river a {@link io.github.movewright.game.CostedGame}.
     * The crossing that it is asked about always names its destination.
     */
    default Builder<T> cost(ToLongFunction<? super Crossing<T>> cost) {
      return cost("cost", cost);
    }

    /** Does the same, and names what the cost is counted in, such as "minutes". */
    Builder<T> cost(String unit, ToLongFunction<? super Crossing<T>> cost);

    /**
     * Sets what people call a member, and several of its kind. Refusals and {@link
     * River#describe(Group)} use these names; saved text and {@code toString} do not.
     *
     * @throws IllegalArgumentException if the member is not in the cast, or a name is blank
     */
    Builder<T> named(T member, String singular, String plural);

    /** Sets the sentences that tell a player the goal and the rules. */
    Builder<T> instructions(String... sentences);

    /**
     * Sets the id and settings that a saved match carries. Without this the id is {@code river},
     * and the settings hold the cast and the seats, so that a reader refuses the file of a river
     * that differs in those.
     */
    Builder<T> savedAs(String id, Settings settings);

    /**
     * Returns the river. The builder can go on to make others.
     *
     * @throws IllegalArgumentException if there are no seats, the start is not the cast or breaks a
     *     rule, or something needs an island that is not there
     */
    River<T> build();
  }
}
