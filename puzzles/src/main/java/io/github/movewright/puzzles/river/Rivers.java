package io.github.movewright.puzzles.river;

import static io.github.movewright.river.Validators.crossesAtMost;
import static io.github.movewright.river.Validators.neverTogether;
import static io.github.movewright.river.Validators.rowedBy;

import io.github.movewright.design.Generator;
import io.github.movewright.game.Settings;
import io.github.movewright.puzzles.river.BridgeReferee.Walker;
import io.github.movewright.puzzles.river.CouplesReferee.Spouse;
import io.github.movewright.river.BoatMove;
import io.github.movewright.river.Group;
import io.github.movewright.river.HistoryRule;
import io.github.movewright.river.Mooring;
import io.github.movewright.river.River;
import io.github.movewright.view.Picture;
import io.github.movewright.view.Presentation;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * The classic river crossings. Each wires ready-made validators or a referee, which knows no
 * engine, to the engine. A size past its limit is an {@link IllegalArgumentException}.
 *
 * <pre>{@code
 * System.out.println(Solver.of(Rivers.family()).shortest().orElseThrow().moves().size()); // 17
 * }</pre>
 */
public final class Rivers {
  private Rivers() {}

  /** Returns the farmer with his wolf, goat and cabbage. */
  public static River<FarmReferee.Member> wolfGoatCabbage() {
    FarmReferee referee = new FarmReferee();
    return River.builder(Group.of(FarmReferee.Member.values()))
        .seats(2)
        .bank("the wolf would eat the goat", referee::goatIsSafe)
        .bank("the goat would eat the cabbage", referee::cabbageIsSafe)
        .crossing("only the farmer can row", referee::canRow)
        .instructions(
            "Bring everyone to the far bank.",
            "The boat holds 2, and only the farmer can row.",
            "Without the farmer, the wolf would eat the goat.",
            "Without the farmer, the goat would eat the cabbage.")
        .savedAs("wolf-goat-cabbage", RiverSettings.NONE)
        .build();
  }

  /**
   * Returns the father, mother, two sons, two daughters, policeman and thief, with a raft for two.
   */
  public static River<FamilyReferee.Member> family() {
    FamilyReferee referee = new FamilyReferee();
    return River.builder(
            Group.of(FamilyReferee.Member.values())
                .plus(FamilyReferee.Member.SON, 1)
                .plus(FamilyReferee.Member.DAUGHTER, 1))
        .seats(2)
        .bank("the thief would be with someone, unguarded", referee::thiefIsGuarded)
        .bank("the father would be with a daughter, without the mother", referee::daughtersAreSafe)
        .bank("the mother would be with a son, without the father", referee::sonsAreSafe)
        .crossing("only a parent or the policeman can row", referee::canRow)
        .named(FamilyReferee.Member.SON, "son", "sons")
        .named(FamilyReferee.Member.DAUGHTER, "daughter", "daughters")
        .instructions(
            "Bring everyone to the far bank.",
            "The boat holds 2, and only a parent or the policeman can row.",
            "On a bank without the policeman, the thief must be alone.",
            "On a bank without the mother, the father may be with no daughter.",
            "On a bank without the father, the mother may be with no son.")
        .savedAs("family", RiverSettings.NONE)
        .build();
  }

  /** Returns up to a million missionaries, and as many cannibals or fewer. */
  public static River<MissionariesReferee.Member> missionaries(
      int missionaries, int cannibals, int seats) {
    RiverSettings.require("pairs", missionaries, 1, RiverSettings.MOST_ALIKE);
    RiverSettings.require("cannibals", cannibals, 0, RiverSettings.MOST_ALIKE);
    MissionariesReferee referee = new MissionariesReferee();
    River.Builder<MissionariesReferee.Member> builder =
        River.builder(
            Group.<MissionariesReferee.Member>empty()
                .plus(MissionariesReferee.Member.MISSIONARY, missionaries)
                .plus(MissionariesReferee.Member.CANNIBAL, cannibals));
    if (cannibals > 0) {
      builder.named(MissionariesReferee.Member.CANNIBAL, "cannibal", "cannibals");
    }
    return builder
        .named(MissionariesReferee.Member.MISSIONARY, "missionary", "missionaries")
        .seats(seats)
        .bank("missionaries would be outnumbered on a bank", referee::missionariesAreSafe)
        .boat("missionaries would be outnumbered in the boat", referee::missionariesAreSafe)
        .instructions(
            "Bring everyone to the far bank.",
            "The boat holds " + seats + ", and anyone can row.",
            "Cannibals must never outnumber missionaries, on a bank or in the boat.")
        .savedAs(
            "missionaries",
            RiverSettings.seats(seats).with("pairs", missionaries).with("cannibals", cannibals))
        .build();
  }

  /** Returns up to a thousand jealous couples. */
  public static River<Spouse> couples(int couples, int seats) {
    return couplesBuilder(couples, seats, "")
        .savedAs("couples", RiverSettings.couples(couples, seats, false, true))
        .build();
  }

  /** Returns up to a thousand jealous couples, on a river with an island. */
  public static River<Spouse> couples(int couples, int seats, River.DirectTrips directTrips) {
    boolean direct = directTrips == River.DirectTrips.ALLOWED;
    String island = direct ? " It may call at the island." : " It must call at the island.";
    return couplesBuilder(couples, seats, island)
        .island(directTrips)
        .savedAs("couples", RiverSettings.couples(couples, seats, true, direct))
        .build();
  }

  /** Returns two adults and two children, with a boat for one adult or two children. */
  public static River<WeightsReferee.Member> weights() {
    WeightsReferee referee = new WeightsReferee();
    Group<WeightsReferee.Member> oneOfEach = Group.of(WeightsReferee.Member.values());
    return River.builder(oneOfEach.plus(oneOfEach))
        .seats(2)
        .boat("the boat would sink", referee::staysAfloat)
        .named(WeightsReferee.Member.ADULT, "adult", "adults")
        .named(WeightsReferee.Member.CHILD, "child", "children")
        .instructions(
            "Bring everyone to the far bank.",
            "The boat carries one adult, or up to two children. Anyone can row.")
        .savedAs("weights", RiverSettings.NONE)
        .build();
  }

  /** Returns three people, a big monkey and two small ones. */
  public static River<MonkeysReferee.Member> monkeys() {
    MonkeysReferee referee = new MonkeysReferee();
    return River.builder(
            Group.of(MonkeysReferee.Member.values())
                .plus(MonkeysReferee.Member.PERSON, 2)
                .plus(MonkeysReferee.Member.SMALL_MONKEY, 1))
        .seats(2)
        .bank("people would be outnumbered", referee::peopleAreSafe)
        .crossing("only a person or the big monkey can row", referee::canRow)
        .named(MonkeysReferee.Member.PERSON, "person", "people")
        .named(MonkeysReferee.Member.SMALL_MONKEY, "small monkey", "small monkeys")
        .instructions(
            "Bring everyone to the far bank.",
            "The boat holds 2, and only a person or the big monkey can row.",
            "On a bank with people, monkeys must never outnumber them.")
        .savedAs("monkeys", RiverSettings.NONE)
        .build();
  }

  /**
   * Returns up to a thousand walkers who cross a bridge two at a time, given how many minutes each
   * takes. A crossing costs its time, so ask the solver for the cheapest solution.
   */
  public static River<Walker> bridge(int... minutes) {
    RiverSettings.require("the number of walkers", minutes.length, 1, RiverSettings.MOST_DIFFERENT);
    IntStream.of(minutes)
        .forEach(each -> RiverSettings.require("minutes", each, 1, Integer.MAX_VALUE));
    BridgeReferee referee = new BridgeReferee();
    String times = IntStream.of(minutes).mapToObj(String::valueOf).collect(Collectors.joining(","));
    List<Walker> walkers = IntStream.of(minutes).mapToObj(Walker::new).toList();
    River.Builder<Walker> builder = River.builder(Group.copyOf(walkers));
    walkers.forEach(
        one -> builder.named(one, one.toString(), "walkers of " + one.minutes() + " min"));
    return builder
        .seats(2)
        .cost("minutes", crossing -> referee.minutes(crossing.crew()))
        .instructions(
            "Bring everyone over the bridge in the least time.",
            "At most 2 cross at once, and they must carry the only torch.",
            "A pair takes as long as its slower walker.")
        .savedAs("bridge", RiverSettings.NONE.with("minutes", times))
        .build();
  }

  /**
   * Returns a ferryman with up to a thousand items. For items that are not names, wire a {@link
   * ConflictReferee} yourself.
   *
   * @param graph the pairs that cannot be left together, and any items at peace with all, as in
   *     {@code wolf-goat, goat-cabbage, hay}
   * @param seats the seats, counting the ferryman's
   */
  public static River<String> conflicts(String graph, int seats) {
    ConflictGraph items = new ConflictGraph(graph);
    ConflictReferee<String> referee =
        new ConflictReferee<>(ConflictGraph.FERRYMAN, items::conflict);
    return River.builder(Group.copyOf(items.cast()))
        .seats(seats)
        .bank("two in conflict would be left together", referee::isPeaceful)
        .crossing("only the ferryman can row", referee::canRow)
        .instructions(
            "Bring everyone to the far bank.",
            "The boat holds " + seats + ", and only the ferryman can row.",
            "Without the ferryman, these may not be together: " + items.pairs() + ".")
        .savedAs("conflicts", RiverSettings.seats(seats).with("graph", graph))
        .build();
  }

  /** Returns a family who ferry a wolf, a goat and a cabbage, and whose strength runs out. */
  public static River<String> tiredRowers() {
    return River.builder(Group.of("farmer", "son", "daughter", "wolf", "goat", "cabbage"))
        .seats(2)
        .bank("the wolf would eat the goat", neverTogether("wolf", "goat").unless("farmer"))
        .bank("the goat would eat the cabbage", neverTogether("goat", "cabbage").unless("daughter"))
        .crossing("only the farmer or a child can row", rowedBy("farmer", "son", "daughter"))
        .history("the farmer is too tired", crossesAtMost("farmer", 5))
        .history("the son is too tired", crossesAtMost("son", 3))
        .history("the daughter is too tired", crossesAtMost("daughter", 3))
        .instructions(
            "Bring everyone to the far bank.",
            "The boat holds 2. The farmer and his children row whenever they are aboard.",
            "The farmer has strength for 5 trips, and each child for 3.",
            "On a bank without the farmer, the wolf would eat the goat.",
            "On a bank without the daughter, the goat would eat the cabbage.")
        .savedAs("tired-rowers", RiverSettings.NONE)
        .build();
  }

  /** Returns cats, owls and hens, of whom the owls sleep for two trips and then the hens do. */
  public static River<String> dayAndNight() {
    DayAndNightReferee referee = new DayAndNightReferee();
    HistoryRule<String, Integer> sleep =
        HistoryRule.of(0, (time, crew, from, to) -> referee.timeAfter(time, crew));
    return River.builder(Group.of("cat", "cat", "owl", "owl", "hen", "hen"))
        .seats(2)
        .boat("different animals would share the boat", referee::areAlike)
        .history(DayAndNightReferee.SLEEP, sleep.withWords(referee::describe))
        .named("cat", "cat", "cats")
        .named("owl", "owl", "owls")
        .named("hen", "hen", "hens")
        .instructions(
            "Bring everyone to the far bank.",
            "The boat holds 2 of the same kind, and anyone awake can row.",
            "It is day for two trips, then night for two, and so on.",
            "Owls sleep by day and hens by night. A sleeper cannot cross.")
        .savedAs("day-and-night", RiverSettings.NONE)
        .build();
  }

  /**
   * Returns a river of stock people, animals and goods, with rules in a short form. It is worded
   * for people, and opens from a saved file as the classics do.
   *
   * <p>Semicolons separate the rules, which read {@code rowers WHO...}, {@code turns WHO...},
   * {@code apart WHO WHO}, {@code apart WHO WHO unless WHO}, {@code never-outnumber WHO WHO},
   * {@code load KILOGRAMS}, {@code trips WHO NUMBER} or {@code rest WHO}. The manual's page on
   * river crossings explains them, and lists the stock.
   *
   * @param cast such as {@code farmer, fox, 2 geese}
   * @param rules such as {@code rowers farmer; apart fox goose unless farmer}
   * @throws IllegalArgumentException saying what was expected, if a text cannot be read
   */
  public static River<String> custom(String cast, int seats, String rules) {
    return CustomRiver.parse(cast, seats, rules);
  }

  /**
   * Returns the generator of {@linkplain #custom custom} rivers. Each takes 5 to 21 crossings, has
   * at most 100 best solutions, and would have other best solutions without any one of its rules. A
   * seed gives the same rivers on any machine.
   */
  public static Generator<River<String>> generator() {
    return RiverGenerator.generator();
  }

  /**
   * Returns any river, your own included, with looks and controls to play it by hand.
   *
   * <p>These names have a figure: farmer, ferryman, rower, father, mother, son, daughter,
   * policeman, thief, missionary, cannibal, adult, child, person; wolf, fox, dog, cat, mouse, goat,
   * sheep, lamb, pig, rabbit, hen, chicken, goose, owl, monkey, big monkey, small monkey; cabbage,
   * carrot, corn, beans, cheese. A cast of more than 24 is drawn as one crowd for each kind. Past
   * 120 kinds, a button shows the others.
   */
  public static <T> Presentation<Mooring<T>, BoatMove<T>> presentation(River<T> river) {
    return presentation(river, Map.of());
  }

  /**
   * Returns a river to play by hand, with your own pictures for some of its cast. Each stands in
   * the square from 0,0 to 100,100. The others get a ready-made figure or a token.
   */
  public static <T> Presentation<Mooring<T>, BoatMove<T>> presentation(
      River<T> river, Map<? super T, Picture> sprites) {
    return RiverPresentation.of(river, Map.copyOf(sprites));
  }

  /** Returns the ids of these rivers. */
  public static List<String> ids() {
    return RiverSettings.IDS;
  }

  /**
   * Returns the river with an id, from its {@linkplain River#settings settings}.
   *
   * @throws IllegalArgumentException if there is no such river, or a setting is wrong or missing
   */
  public static River<?> from(String id, Settings settings) {
    return RiverSettings.river(id, settings);
  }

  private static River.Builder<Spouse> couplesBuilder(int couples, int seats, String route) {
    RiverSettings.require("pairs", couples, 1, RiverSettings.MOST_DIFFERENT);
    CouplesReferee referee = new CouplesReferee();
    List<Spouse> spouses =
        IntStream.range(0, 2 * couples).mapToObj(i -> new Spouse(1 + i / 2, i % 2 == 1)).toList();
    return River.builder(Group.copyOf(spouses))
        .seats(seats)
        .bank(
            "a wife would be with a man on a bank, without her husband",
            referee::wivesAreAccompanied)
        .boat(
            "a wife would be with a man in the boat, without her husband",
            referee::wivesAreAccompanied)
        .instructions(
            "Bring everyone to the far bank.",
            "The boat holds " + seats + ", and anyone can row." + route,
            "Without her husband, a wife may be with no man, on a bank or in the boat.");
  }
}
