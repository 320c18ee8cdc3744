package io.github.movewright.puzzles.river;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.movewright.game.Chance;
import io.github.movewright.game.Dice;
import io.github.movewright.grid.Cell;
import io.github.movewright.grid.Direction;
import io.github.movewright.river.BoatMove;
import io.github.movewright.river.Group;
import io.github.movewright.river.Mooring;
import io.github.movewright.river.River;
import io.github.movewright.view.Action;
import io.github.movewright.view.Key;
import io.github.movewright.view.Picture;
import io.github.movewright.view.Presentation;
import io.github.movewright.view.Scene;
import io.github.movewright.view.SvgPainter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class RiverPresentationTest {
  @Test
  void plainTextShowsTheCursor() {
    var shown = Rivers.presentation(Rivers.family());

    assertThat(shown.screen(shown.scene(shown.game().start())).toString()).contains("> father");
  }

  @Test
  void clicksBoardLeaveAndCrossAndARefusalPointsAtThoseInvolved() {
    Hands<?> hands = new Hands<>(Rivers.wolfGoatCabbage()).click("farmer", "cabbage", "cross");
    assertThat(hands.message).isEqualTo("Refused: the wolf would eat the goat (near bank).");
    assertThat(hands.names("refusal")).containsExactly("wolf", "goat");
    assertThat(hands.hint().words())
        .isEqualTo("take farmer, goat to the far bank (7 crossings to go)");

    assertThat(hands.click("cabbage").names("refusal")).isEmpty();
    hands.click("goat").press(Key.of('c'));
    assertThat(hands.scene.state().banks()).hasToString("wolf, cabbage | farmer, goat (boat)");
    assertThat(hands.status()).isEqualTo("{Crossings=1, Par=7}");
    assertThat(hands.click("wolf").message).isEqualTo("The boat is at the far bank.");
  }

  @Test
  void aRefusalOnTheOtherBankPointsThereAndIntoTheBoat() {
    Hands<?> hands =
        new Hands<>(Rivers.missionaries(3, 3, 2))
            .click("cannibal, on the near", "cannibal, on the near", "cross")
            .click(
                "cannibal, on the far",
                "cross",
                "missionary, on",
                "cannibal, on the near",
                "cross");

    assertThat(hands.cells("refusal"))
        .containsExactlyInAnyOrderElementsOf(
            Stream.of("in the boat", "on the far")
                .flatMap(place -> hands.cells(place).stream())
                .toList())
        .hasSize(3);
  }

  @Test
  void theGoalAndTheRulesAreOnTheScreen() {
    assertThat(new Hands<>(Rivers.family()).screen().rules())
        .isEqualTo(Rivers.family().instructions())
        .isNotEmpty();
    assertThat(new Hands<>(Rivers.dayAndNight()).screen().status())
        .contains("day: owls sleep for 2 more trips");
  }

  @Test
  void hintsLeadToTheBestSolution() {
    assertThat(new Hands<>(Rivers.family()).followHints()).isEqualTo("{Crossings=17, Par=17}");
    assertThat(new Hands<>(Rivers.bridge(1, 2, 5, 10)).followHints())
        .isEqualTo("{Minutes=17, Par=17}");
    assertThat(new Hands<>(Rivers.missionaries(4, 4, 2)).status()).endsWith("Par=no solution}");
  }

  @Test
  void thoseWhoMayNotSitAloneWaitAndBoardTogether() {
    River<String> timid =
        River.builder(Group.<String>empty().plus("lamb", 30))
            .named("lamb", "lamb", "lambs")
            .seats(3)
            .boat("never alone", crew -> crew.size() > 1)
            .build();
    Hands<String> hands = new Hands<>(timid).click("lambs");
    assertThat(hands.message).isEqualTo("Refused: never alone. Choose another to board together.");

    assertThat(hands.click("lambs").scene.state().aboard().size()).isEqualTo(2);
    assertThat(hands.names("lambs")).containsExactly("28 lambs", "2 lambs");
    assertThat(hands.cells("picked")).isEmpty();

    hands = new Hands<>(timid).press(Key.of('p')).press(Key.of('p')).press(Key.of('p'));
    assertThat(hands.press(Key.ENTER).scene.state().aboard().size()).isEqualTo(3);
  }

  @Test
  void withAnIslandAButtonAKeyOrTheCursorSaysWhereToGo() {
    River<?> river = Rivers.couples(2, 2, River.DirectTrips.ALLOWED);
    Hands<?> hands = new Hands<>(river).click("wife 1");

    assertThat(hands.press(Key.of('c')).message).startsWith("Choose where to go");
    assertThat(hands.press(Key.of('i')).names("on the island")).containsExactly("wife 1");
    assertThat(hands.press(Key.ENTER).click("cross to the far").names("on the far"))
        .containsExactly("wife 1");
  }

  @Test
  void aCastTooLargeForOneScreenHasPages() {
    River<Integer> throng =
        River.builder(Group.copyOf(IntStream.range(0, 130).boxed().toList()))
            .seats(1)
            .crossing("nobody rows", crew -> false)
            .build();
    Hands<Integer> hands = new Hands<>(throng);

    assertThat(hands.names("near bank")).hasSize(120);
    assertThat(hands.click("show others").names("near bank")).hasSize(10);
    assertThat(hands.click("129", "show others").names("in the boat")).containsExactly("129");
  }

  @Test
  void theArrowsReachEverythingThatCanBeClicked() {
    for (River<?> river :
        List.of(Rivers.family(), Rivers.couples(4, 2, River.DirectTrips.ALLOWED))) {
      for (boolean textOnly : List.of(false, true)) {
        reachesEverything(new Hands<>(river), textOnly);
      }
    }
  }

  private static <T> void reachesEverything(Hands<T> hands, boolean textOnly) {
    for (int move = 0; move < 9; move++) {
      hands.act(Action.play(hands.hint().move()));
    }
    hands.scene = hands.scene.withTextOnly(textOnly);
    List<Cell> reached = new ArrayList<>(List.of(hands.screen().cursor().orElseThrow().cell()));
    for (int next = 0; next < reached.size(); next++) {
      for (Direction way : Direction.values()) {
        Cell cell = hands.pointAt(reached.get(next)).press(Key.arrow(way)).scene.cell();
        if (!reached.contains(cell)) {
          reached.add(cell);
        }
      }
    }
    assertThat(reached).containsExactlyInAnyOrderElementsOf(hands.cells(""));
  }

  @Property(seed = "19", tries = 8)
  void ofSeveralAlikeTheOneWhoIsClickedMovesAndNoOther(@ForAll long seed) {
    River<String> river =
        River.builder(Group.<String>empty().plus("hen", 5).plus("cat", 2))
            .seats(3)
            .island(River.DirectTrips.ALLOWED)
            .build();
    Hands<String> hands = new Hands<>(river);
    Dice dice = Chance.seeded(seed).dice();
    for (int click = 0; click < 25 && !hands.scene.status().isOver(); click++) {
      Scene<Mooring<String>> before = hands.scene;
      List<Cell> ashore = hands.cells("on the");
      List<Cell> here = hands.cells("on the " + before.state().banks().boat());
      int aboard = before.state().aboard().size();
      if (aboard == 0 || (aboard < 3 && !here.isEmpty() && dice.below(2) == 0)) {
        Cell clicked = dice.pick(here);
        assertThat(hands.click(clicked).cells("on the"))
            .isEqualTo(ashore.stream().filter(cell -> !cell.equals(clicked)).toList());
      } else {
        hands.click(dice.pick(hands.cells(dice.below(3) == 0 ? "in the boat" : "cross to")));
        assertThat(hands.cells("on the")).containsAll(ashore);
      }
      Scene<Mooring<String>> after = hands.scene;
      hands.scene = after.withMomentOf(before);
      assertThat(hands.cells("on the")).as("after an undo").isEqualTo(ashore);
      hands.scene = after;
    }
  }

  @Test
  void aUsersCastGetsFiguresTokensOrItsOwnSprites() {
    River<String> river =
        River.builder(Group.of("<dragon>", "guest 17", "unicorn")).seats(2).build();
    Presentation<Mooring<String>, BoatMove<String>> shown =
        Rivers.presentation(
            river, Map.of("unicorn", Picture.circle(50, 50, 40).withFill(0x123456)));

    assertThat(SvgPainter.paint(shown.screen(shown.scene(shown.game().start()))))
        .contains(">&lt;dragon&gt;<", ">G17<", "#123456")
        .doesNotContain(">Un<");
  }

  @Test
  void everyMemberOfTheCataloguesRiversHasADrawing() {
    Stream<String> names =
        Stream.concat(
            Stream.of(StockMember.values()).map(String::valueOf),
            Stream.of(
                    Rivers.family(),
                    Rivers.wolfGoatCabbage(),
                    Rivers.missionaries(1, 1, 2),
                    Rivers.weights(),
                    Rivers.monkeys(),
                    Rivers.dayAndNight(),
                    Rivers.conflicts("fox-goose,goose-beans", 2))
                .flatMap(river -> river.cast().distinct().stream())
                .map(String::valueOf));

    assertThat(names)
        .allMatch(
            name ->
                PeopleFigures.named(name)
                    .or(() -> AnimalFigures.named(name))
                    .or(() -> CropFigures.named(name))
                    .isPresent());
  }

  @Test
  void aSceneThatBeginsInMidRiverCountsTheCostFromThere() {
    Hands<BridgeReferee.Walker> hands = new Hands<>(Rivers.bridge(1, 2, 5, 10));
    hands.click("of 1 min", "of 2 min", "cross to");
    hands.scene = hands.shown.scene(hands.scene.state());

    assertThat(hands.click("of 2 min", "cross to").status()).startsWith("{Minutes=2,");
  }

  @Test
  void theSkyIsDarkWhileTheHensSleep() {
    Hands<String> hands = new Hands<>(Rivers.dayAndNight());
    List<Boolean> dark = new ArrayList<>();

    for (int trip = 0; trip < 4; trip++) {
      hands.click("cat, on the " + hands.scene.state().banks().boat(), "cross to");
      dark.add(SvgPainter.paint(hands.screen()).toLowerCase(Locale.ROOT).contains("#16204f"));
    }

    assertThat(dark).containsExactly(false, true, true, false);
  }
}
