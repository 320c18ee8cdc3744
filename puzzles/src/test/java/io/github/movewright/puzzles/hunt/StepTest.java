package io.github.movewright.puzzles.hunt;

import static io.github.movewright.grid.Direction.LEFT;
import static io.github.movewright.grid.Direction.RIGHT;
import static io.github.movewright.grid.Direction.UP;
import static io.github.movewright.puzzles.hunt.Hunts.cell;
import static io.github.movewright.puzzles.hunt.Hunts.on;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.movewright.game.Status;
import io.github.movewright.game.Step;
import io.github.movewright.grid.Cell;
import io.github.movewright.puzzles.hunt.HuntEvent.Died;
import io.github.movewright.puzzles.hunt.HuntEvent.NoRoom;
import io.github.movewright.puzzles.hunt.HuntEvent.PlayerChanged;
import io.github.movewright.puzzles.hunt.HuntEvent.TreasureTaken;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class StepTest {
  @Test
  void treasureGivesPointsAndMakesRoom() {
    Hunt hunt = on("@$.$");
    Step<HuntState> step = hunt.play(hunt.start(), RIGHT);

    assertThat(step.orElseThrow().human()).hasToString("you at 2,1 (score 50, health 100)");
    assertThat(step.events()).hasExactlyElementsOfTypes(TreasureTaken.class, PlayerChanged.class);
    assertThat(step.events(TreasureTaken.class).get(0).treasure().cell()).isEqualTo(cell(2, 1));
    assertThat(step.events(TreasureTaken.class).get(0).by().number()).isEqualTo(1);
    assertThat(step.orElseThrow().field().treasures()).isEqualTo(1);
    assertThat(hunt.start().field().treasures()).isEqualTo(2);
  }

  @Test
  void wallLeavesNoRoom() {
    Hunt hunt = on("@$");
    Step<HuntState> step = hunt.play(hunt.start(), UP);

    assertThat(step.events())
        .containsExactly(
            new NoRoom(hunt.start().human(), cell(1, 0), hunt.start().field().at(cell(1, 0))));
    assertThat(step.orElseThrow()).isEqualTo(hunt.start());
  }

  @Test
  void evilHurtsWhoeverMoves() {
    Hunt hunt = on("@eeb#$");
    HuntState start = hunt.start();

    assertThat(healths(hunt.play(start, RIGHT))).containsExactly(90, 100, 100, 100);
    assertThat(healths(send(hunt, start, 2, 1))).containsExactly(90, 100, 100, 100);
    assertThat(healths(send(hunt, start, 2, 3))).containsExactly(100, 90, 90, 100);
    assertThat(send(hunt, start, 4, 1).events()).isEmpty();
  }

  @Test
  void standingElementStrikesFirstAndDeathStopsTheMeetings() {
    Hunt hunt = on("@eeb#$", "health", 5);
    HuntState crowd =
        hunt.edit(hunt.start(), stage -> stage.add(ElementKind.BOT, cell(3, 1))).state();
    Step<HuntState> step = send(hunt, crowd, 2, 3);

    assertThat(healths(step)).containsExactly(5, 0, 5, 5, 5);
    assertThat(step.events(Died.class))
        .containsExactly(new Died(step.orElseThrow().player(2), cell(3, 1)));
    assertThat(step.orElseThrow().player(2).cell()).isEqualTo(cell(2, 1));
  }

  @Test
  void fiveFitAndTheSixthIsHurtAllTheSame() {
    Hunt hunt = on("@b#$");
    HuntState crowd =
        hunt.edit(
                hunt.start(),
                stage -> {
                  for (ElementKind kind : List.of(ElementKind.BOT, ElementKind.EVIL_BOT)) {
                    assertThat(stage.add(kind, cell(2, 1))).isPresent();
                    assertThat(stage.add(kind, cell(2, 1))).isPresent();
                  }
                  assertThat(stage.add(ElementKind.BOT, cell(2, 1))).isEmpty();
                })
            .state();
    Step<HuntState> step = hunt.play(crowd, RIGHT);

    assertThat(step.orElseThrow().human()).hasToString("you at 1,1 (score 0, health 80)");
    assertThat(step.events(NoRoom.class).get(0).inTheWay())
        .isEqualTo(crowd.players().subList(1, 6));
  }

  @Test
  void theDeadTakeRoomButNeitherMoveNorHurtNorChange() {
    Hunt hunt = on("@e.#$", "player-size", "2/3");
    HuntState dead =
        hunt.edit(hunt.start(), stage -> stage.addHealth(hunt.start().player(2), -999)).state();

    assertThat(dead.player(2).health()).isZero();
    assertThat(hunt.play(dead, RIGHT).events()).hasExactlyElementsOfTypes(NoRoom.class);
    assertThat(Hunts.after(hunt, dead, 10).player(2)).isEqualTo(dead.player(2));
    assertThat(send(hunt, dead, 2, 3).state()).isEqualTo(dead);
    assertThat(hunt.edit(dead, stage -> stage.addHealth(dead.player(2), 5)).events()).isEmpty();
  }

  @Test
  void onlyRealChangesAreReported() {
    Hunt hunt = on("@e$$", "damage", 0, "points", 0);
    Step<HuntState> first = hunt.play(hunt.start(), RIGHT);

    assertThat(first.events()).isEmpty();
    assertThat(hunt.play(first.orElseThrow(), RIGHT).events())
        .hasExactlyElementsOfTypes(TreasureTaken.class);
  }

  @Test
  void endsWithTheLastTreasureOrTheHumansDeath() {
    Hunt won = on("@$");
    HuntState end = won.play(won.start(), RIGHT).orElseThrow();
    assertThat(won.status(end)).isEqualTo(Status.wonBy(1));
    assertThat(won.play(end, LEFT).refusal().orElseThrow().reason()).contains("over");
    assertThat(won.tick(end)).isEqualTo(Step.to(end));

    Hunt raced = on("@$.$b");
    HuntState half = raced.play(raced.start(), RIGHT).orElseThrow();
    assertThat(raced.status(Hunts.after(raced, half, 2))).isEqualTo(Status.drawn());
    assertThat(raced.status(Hunts.after(raced, raced.start(), 6))).isEqualTo(Status.wonBy(2));

    Hunt lost = on("@e$", "health", 10);
    assertThat(lost.status(lost.play(lost.start(), RIGHT).orElseThrow())).isEqualTo(Status.lost());
  }

  @Test
  void sizesAreExact() {
    // As doubles, nine ninths add up to more than 1.
    Hunt hunt = on("@.$", "player-size", "1/9");
    ElementKind speck = ElementKind.builder("speck", ',', Size.of(1, Integer.MAX_VALUE)).build();
    ElementKind ghost = ElementKind.builder("ghost", 'g', Size.of(0, 3)).build();
    HuntState full =
        hunt.edit(
                hunt.start(),
                stage -> {
                  for (int tries = 0; tries < 100; tries++) {
                    stage.add(ElementKind.BOT, cell(2, 1));
                    stage.add(tries < 10 ? ghost : speck, cell(2, 1));
                  }
                })
            .state();

    assertThat(full.field().at(cell(2, 1))).hasSize(9 + 10);
    assertThat(Size.of(2, 10)).isEqualTo(Size.of(1, 5)).hasToString("1/5");
    assertThatThrownBy(() -> Size.of(6, 5)).hasMessageContaining("6/5");
  }

  @Test
  void movingElementGoesAnywhereButOffTheField() {
    Hunt hunt = on("@#.$");
    HuntState start = hunt.start();
    Element wall = start.field().at(cell(2, 1)).get(0);

    assertThat(send(hunt, start, 1, 3).state().human().cell()).isEqualTo(cell(3, 1));
    assertThat(send(hunt, start, 1, -1).events())
        .containsExactly(new NoRoom(start.human(), cell(-1, 1), List.of()));
    assertThatThrownBy(() -> hunt.edit(start, stage -> stage.send(wall, cell(3, 1))))
        .hasMessage("cannot send the wall at 2,1 to 3,1: its kind is fixed");
    assertThatThrownBy(() -> hunt.edit(start, stage -> stage.remove(start.human())))
        .hasMessageContaining("human cannot be removed");
    assertThatThrownBy(() -> hunt.edit(start, stage -> stage.add(ElementKind.HUMAN, cell(3, 1))))
        .hasMessageContaining("only one human");
  }

  @Test
  void botsComeAndGo() {
    Hunt hunt = on("@b.#$");
    HuntState state =
        hunt.edit(
                hunt.start(),
                stage -> {
                  stage.remove(hunt.start().player(2));
                  stage.remove(hunt.start().player(2));
                  stage.add(ElementKind.EVIL_BOT, cell(3, 1));
                })
            .state();

    assertThat(state.players()).extracting(HuntPlayer::name).containsExactly("you", "bot 3");
    assertThat(Hunts.after(hunt, state, 2).player(3).cell()).isEqualTo(cell(2, 1));
    assertThatThrownBy(() -> hunt.view(state, 2)).hasMessage("there is no player 2");
  }

  private static Step.Accepted<HuntState> send(Hunt hunt, HuntState state, int player, int x) {
    return hunt.edit(state, stage -> stage.send(state.player(player), cell(x, 1)));
  }

  private static List<Integer> healths(Step<HuntState> step) {
    return step.orElseThrow().players().stream().map(HuntPlayer::health).toList();
  }

  @Test
  void aStageThatIsKeptRefusesChanges() {
    Hunt hunt = Hunts.on("@.$");
    List<Stage> kept = new ArrayList<>();
    HuntPlayer human = hunt.edit(hunt.start(), kept::add).state().human();

    assertThatIllegalStateException().isThrownBy(() -> kept.get(0).addScore(human, 1));
    assertThatIllegalStateException().isThrownBy(() -> kept.get(0).send(human, human.cell()));
  }

  @Test
  void aKindCannotTakeTheSignsOfATypedField() {
    for (char sign : "#$@".toCharArray()) {
      assertThatIllegalArgumentException()
          .isThrownBy(() -> ElementKind.builder("rock", sign, Size.of(1, 1)))
          .withMessageContaining("'" + sign + "'");
    }
  }

  @Test
  void aSmallTreasureSharesItsCell() {
    Hunt hunt = Hunts.on("@.$", "treasure-size", "1/2", "tick-rate", 25);

    HuntState state =
        hunt.edit(hunt.start(), stage -> stage.add(ElementKind.TREASURE, new Cell(3, 1))).state();

    assertThat(state.field().at(new Cell(3, 1))).hasSize(2);
    assertThat(hunt.ticksPerSecond()).isEqualTo(25);
  }
}
