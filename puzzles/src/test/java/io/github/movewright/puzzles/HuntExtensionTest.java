package io.github.movewright.puzzles;

import static io.github.movewright.grid.Direction.LEFT;
import static io.github.movewright.grid.Direction.RIGHT;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.movewright.game.Event;
import io.github.movewright.game.FileFormatException;
import io.github.movewright.game.RuleException;
import io.github.movewright.game.Settings;
import io.github.movewright.game.Step;
import io.github.movewright.grid.Cell;
import io.github.movewright.grid.Direction;
import io.github.movewright.laws.Laws;
import io.github.movewright.match.Match;
import io.github.movewright.match.MatchReader;
import io.github.movewright.puzzles.hunt.Element;
import io.github.movewright.puzzles.hunt.ElementKind;
import io.github.movewright.puzzles.hunt.Hunt;
import io.github.movewright.puzzles.hunt.HuntEvent;
import io.github.movewright.puzzles.hunt.HuntKit;
import io.github.movewright.puzzles.hunt.HuntPlayer;
import io.github.movewright.puzzles.hunt.HuntState;
import io.github.movewright.puzzles.hunt.Size;
import io.github.movewright.view.Colour;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

/** Extends the hunt as a user does, from outside its package. */
class HuntExtensionTest {
  private record Sprung(Cell cell) implements Event {}

  private static final Size FLAT = Size.of(0, 1);
  private static final ElementKind TRAP =
      ElementKind.builder("trap", '^', FLAT)
          .onMeeting(
              (stage, self, other) -> {
                if (other instanceof HuntPlayer player) {
                  stage.addHealth(player, -30);
                  stage.report(new Sprung(self.cell()));
                }
              })
          .build();
  private static final ElementKind POTION =
      ElementKind.builder("potion", '!', Size.WHOLE)
          .drawn(Colour.PURPLE)
          .remembered()
          .onMeeting(
              (stage, self, other) -> {
                if (other instanceof HuntPlayer player) {
                  stage.addHealth(player, Integer.MAX_VALUE);
                  stage.remove(self);
                }
              })
          .build();
  private static final ElementKind PORTAL =
      ElementKind.builder("portal", 'O', FLAT)
          .drawn(Colour.CYAN)
          .onMeeting(
              (stage, self, other) ->
                  stage.field().within(self.cell(), 99).stream()
                      .filter(twin -> twin.kind().equals(self.kind()) && !twin.equals(self))
                      .findFirst()
                      .ifPresent(twin -> stage.send(other, twin.cell())))
          .build();
  private static final ElementKind BAT =
      ElementKind.builder("bat", 'v', Size.of(1, 10))
          .moving()
          .drawn(Colour.GREY)
          .every(
              3,
              (stage, self) ->
                  stage.send(
                      self, self.cell().step(stage.dice().pick(List.of(Direction.values())))))
          .build();
  private static final ElementKind ROCK =
      ElementKind.builder("rock", 'r', Size.WHOLE).remembered().build();
  private static final HuntKit KIT =
      HuntKit.standard()
          .withKind(TRAP)
          .withKind(POTION)
          .withKind(PORTAL)
          .withKind(BAT)
          .withKind(ROCK)
          .withStrategy(
              "stalk",
              (view, dice) ->
                  view.towards(
                      view.seen().stream()
                          .filter(element -> element.kind().equals(ElementKind.HUMAN))
                          .map(Element::cell)
                          .toList()));

  @Test
  void hiddenTrapHurtsAndReportsItsOwnEvent() {
    Hunt hunt = KIT.create(row("@^.$"));
    Step<HuntState> step = hunt.play(hunt.start(), RIGHT);

    assertThat(step.orElseThrow().human().health()).isEqualTo(70);
    assertThat(step.events(Sprung.class)).containsExactly(new Sprung(new Cell(2, 1)));
    assertThat(hunt.view(hunt.start(), 1).seen()).noneMatch(seen -> seen.kind().equals(TRAP));
    assertThat(screen(hunt)).doesNotContain("^");
  }

  @Test
  void potionIsDrawnAndRememberedUntilSeenToBeGone() {
    Hunt hunt = KIT.create(row("@!b#$"));
    HuntState drunk = hunt.play(hunt.start(), RIGHT).orElseThrow();

    assertThat(screen(hunt)).contains("!");
    assertThat(drunk.human().health()).isEqualTo(Integer.MAX_VALUE);
    assertThat(hunt.view(drunk, 1).memory().cellsOf(POTION)).isEmpty();
    assertThat(hunt.view(drunk, 2).memory().cellsOf(POTION)).containsExactly(new Cell(2, 1));
    HuntState later = hunt.tick(hunt.tick(drunk).state()).state();
    assertThat(hunt.view(later, 2).memory().cellsOf(POTION)).isEmpty();
  }

  @Test
  void twoPortalsPassThePlayerOnce() {
    Hunt hunt = KIT.create(row("@O#O.$"));
    Step<HuntState> there = hunt.play(hunt.start(), RIGHT);
    HuntState back =
        hunt.play(hunt.play(there.orElseThrow(), RIGHT).orElseThrow(), LEFT).orElseThrow();

    assertThat(there.orElseThrow().human().cell()).isEqualTo(new Cell(4, 1));
    assertThat(there.events()).isEmpty();
    assertThat(back.human().cell()).isEqualTo(new Cell(2, 1));
  }

  @Test
  void elementActsEverySoManyTicksFromWhenItCame() {
    ElementKind bomb =
        ElementKind.builder("bomb", '*', FLAT)
            .every(
                3,
                (stage, self) -> stage.field().at(self.cell().step(RIGHT)).forEach(stage::remove))
            .build();
    Hunt hunt = KIT.create(row("@.#$"));
    HuntState state =
        hunt.edit(hunt.tick(hunt.start()).state(), stage -> stage.add(bomb, new Cell(2, 1)))
            .state();
    while (!state.field().at(new Cell(3, 1)).isEmpty() && state.ticks() < 9) {
      state = hunt.tick(state).state();
    }

    assertThat(state.ticks()).isEqualTo(4);
  }

  @Test
  void searchGoesRoundRocksButThroughPotions() {
    Hunt hunt = KIT.create(Settings.empty().with("field", "########/#$rb!.$#/#@######/########"));

    assertThat(hunt.view(hunt.start(), 2).towards(List.of(new Cell(1, 1), new Cell(6, 1))))
        .contains(RIGHT);
  }

  @Test
  void ownStrategySteersItsBots() {
    Hunt hunt = KIT.create(row("@.e$").with("strategy", "stalk"));
    Match<HuntState, Direction> match = Match.of(hunt);
    match.advance(4);

    assertThat(match.state().player(2).cell()).isEqualTo(new Cell(1, 1));
    assertThat(match.state().human().health()).isEqualTo(90);
  }

  @Test
  void extendedGameKeepsTheLawsAndLoadsOnlyWithItsKit() throws FileFormatException {
    Hunt hunt =
        KIT.create(
            Settings.empty()
                .with("scatter", "4 trap, 2 potion, 2 portal, 6 bat")
                .with("strategy", "stalk, search"));
    Laws.of(hunt).withFactory(KIT).checkRandomPlay(1, 3, 100);
    Match<HuntState, Direction> match = Match.of(hunt);
    match.play(LEFT);
    match.advance(30);

    assertThat(hunt.settings().text("field").replaceAll("[^v]", "")).hasSize(6);
    assertThat(MatchReader.of("hunt", KIT::create).parse(match.toText()).state())
        .isEqualTo(match.state());
    assertThatThrownBy(() -> MatchReader.of(Catalogue.factories()).parse(match.toText()))
        .hasMessageContaining("unknown kind \"trap\"");
    assertThatThrownBy(() -> KIT.create(Settings.empty().with("scatter", "999 trap")))
        .hasMessageContaining("cannot scatter 999 trap");
  }

  @Test
  void laterKindDoesNotChangeSavedGame() throws FileFormatException {
    Hunt saved = Hunt.from(row("@b$"));
    HuntKit kit = HuntKit.standard().withKind(ElementKind.builder("boulder", 'b', FLAT).build());

    assertThat(MatchReader.of("hunt", kit::create).parse(Match.of(saved).toText()).state())
        .isEqualTo(saved.start());
    assertThat(kit.create(row("@b$")).start().players()).hasSize(1);
  }

  @Test
  void faultyRuleIsNamed() {
    ElementKind faulty =
        ElementKind.builder("faulty", 'f', FLAT)
            .onMeeting((stage, self, other) -> stage.send(self, other.cell()))
            .every(1, (stage, self) -> stage.dice().below(0))
            .build();
    HuntKit kit =
        HuntKit.standard()
            .withKind(faulty)
            .withStrategy("lost", (view, dice) -> Optional.of(dice.pick(List.of())));
    Hunt hunt = kit.create(row("@f$"));
    Hunt lost = kit.create(row("@b$").with("strategy", "lost").with("bot-interval", 1));

    assertThatThrownBy(() -> hunt.play(hunt.start(), RIGHT))
        .isInstanceOf(RuleException.class)
        .hasMessageContainingAll("\"faulty\"", "faulty at 2,1 meeting you at 1,1");
    assertThatThrownBy(() -> hunt.tick(hunt.start())).hasMessageContaining("turn of the faulty");
    assertThatThrownBy(() -> lost.tick(lost.start())).hasMessageContainingAll("\"lost\"", "bot 2");
  }

  @Test
  void clashingNamesAndGlyphsAreRefused() {
    assertThatThrownBy(() -> ElementKind.builder("wall", 'w', FLAT)).hasMessageContaining("wall");
    assertThatThrownBy(() -> ElementKind.builder("a, b", 'w', FLAT)).hasMessageContaining("a, b");
    for (char glyph : "./ \n♦☻\uD83D".toCharArray()) {
      assertThatThrownBy(() -> ElementKind.builder("odd", glyph, FLAT)).hasMessageContaining("U+");
    }
    assertThatThrownBy(() -> KIT.withKind(ElementKind.builder("spike", '^', FLAT).build()))
        .hasMessageContaining("^ trap");
    assertThatThrownBy(() -> KIT.withStrategy("search", (view, dice) -> Optional.empty()))
        .hasMessageContaining("already");
  }

  @Test
  void stepThatKillsInTrapFailsAsDied() {
    Hunt hunt = KIT.create(row("@^$").with("health", 30));

    assertThat(hunt.play(hunt.start(), RIGHT).events(HuntEvent.Died.class)).hasSize(1);
  }

  private static Settings row(String inside) {
    String edge = "#".repeat(inside.length() + 2);
    return Settings.empty().with("field", edge + "/#" + inside + "#/" + edge);
  }

  private static String screen(Hunt hunt) {
    return hunt.presentation().screen(hunt.presentation().scene(hunt.start())).toString();
  }
}
