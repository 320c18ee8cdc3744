package io.github.movewright.control;

import static io.github.movewright.view.Pointer.Kind.CANCEL;
import static io.github.movewright.view.Pointer.Kind.DOWN;
import static io.github.movewright.view.Pointer.Kind.MOVE;
import static io.github.movewright.view.Pointer.Kind.SECOND;
import static io.github.movewright.view.Pointer.Kind.TOUCH;
import static io.github.movewright.view.Pointer.Kind.UP;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.movewright.game.Game;
import io.github.movewright.game.Status;
import io.github.movewright.game.Step;
import io.github.movewright.grid.Cell;
import io.github.movewright.match.Match;
import io.github.movewright.view.Action;
import io.github.movewright.view.Cursor;
import io.github.movewright.view.Emphasis;
import io.github.movewright.view.Key;
import io.github.movewright.view.Pointer;
import io.github.movewright.view.Presentation;
import io.github.movewright.view.PresentationBuilder;
import io.github.movewright.view.Screen;
import io.github.movewright.view.SvgPainter;
import io.github.movewright.view.Tile;
import io.github.movewright.view.internal.picture.Part;
import io.github.movewright.view.internal.picture.PictureNode;
import io.github.movewright.view.internal.picture.Vector;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class RoutesAndPicksTest {
  /** A puzzle of one move, which is a name and the cells after it, as in "jump 0,0 2,0". */
  private record OneMove(List<String> offered) implements Game<String, String> {
    @Override
    public String start() {
      return "";
    }

    @Override
    public List<String> moves(String played) {
      return played.isEmpty() ? offered : List.of();
    }

    @Override
    public Step<String> play(String played, String move) {
      return moves(played).contains(move) ? Step.to(move) : Step.refused("not offered");
    }

    @Override
    public Status status(String played) {
      return played.isEmpty() ? Status.playing() : Status.solved();
    }
  }

  private static final String JUMP = "jump 0,0 2,0 2,2";

  private static List<Cell> cells(String move) {
    return Stream.of(move.split(" ")).skip(1).map(Cell::parse).toList();
  }

  private static PresentationBuilder<String, String> board(String... moves) {
    return Presentation.builder(new OneMove(List.of(moves)), 5, 5, (played, cell) -> Tile.empty());
  }

  private static Driver routes(String... moves) {
    return new Driver(board(moves).route("move", RoutesAndPicksTest::cells).build());
  }

  @Test
  void clicksPickAPieceMarkItsTargetsAndGoLegByLeg() {
    Driver player = routes(JUMP, "step 0,0 0,1", "other 4,4 4,3");

    player.click("4,4", "0,0");
    assertThat(player.marked(Emphasis.PICKED)).containsExactly("0,0");
    assertThat(player.marked(Emphasis.TARGET)).containsExactly("2,0", "0,1");
    player.click("2,0");
    assertThat(player.marked(Emphasis.TARGET)).containsExactly("2,2");
    player.click("2,2");
    assertThat(player.match().state()).isEqualTo(JUMP);
    assertThat(player.marked(Emphasis.PICKED)).isEmpty();
  }

  @Test
  void aDragPlaysByMouseOrFingerInOneGoOrLegByLeg() {
    for (Pointer.Kind press : List.of(DOWN, TOUCH)) {
      Driver player = routes(JUMP);
      player.drag(press, "0,0", "1,1", "2,2");
      assertThat(player.match().state()).isEqualTo(JUMP);

      player.run(Command.UNDO);
      player.drag(press, "0,0");
      player.drag(press, "0,0", "2,0");
      assertThat(player.marked(Emphasis.TARGET)).containsExactly("2,2");
      player.drag(press, "2,0", "2,2");
      assertThat(player.match().state()).isEqualTo(JUMP);
    }
  }

  @Test
  void everyWayToCancelLetsGoAndPlaysNothing() {
    List<Consumer<Driver>> ways =
        List.of(
            player -> player.drag(DOWN, "0,0"),
            player -> player.drag(DOWN, "3,1"),
            player -> player.drag(SECOND, "2,0"),
            player -> player.drag(TOUCH, "0,0", "4,4"),
            player -> player.controller.press(Key.ESCAPE),
            player -> {
              player.point(TOUCH, "0,0");
              player.point(MOVE, "2,2");
              player.point(CANCEL, "2,2");
            },
            player -> {
              player.point(DOWN, "0,0");
              player.controller.point(Pointer.outside(UP));
            });
    for (Consumer<Driver> way : ways) {
      Driver player = routes(JUMP, "other 4,4 4,3");
      player.click("0,0");
      way.accept(player);
      assertThat(player.marked(Emphasis.PICKED)).isEmpty();
      assertThat(player.match().position()).isZero();
    }
  }

  @Test
  void keysFollowAHint() {
    Driver player = routes(JUMP);
    player.run(Command.HINT);
    player.pass(50);

    assertThat(player.marked(Emphasis.HINTED)).containsExactly("0,0");
    assertThat(player.marked(Emphasis.REASON)).contains("2,0", "2,2");
    Stream.of(Key.ENTER, Key.RIGHT, Key.RIGHT, Key.SPACE, Key.DOWN, Key.DOWN, Key.ENTER)
        .forEach(player.controller::press);
    assertThat(player.match().state()).isEqualTo(JUMP);
  }

  @Test
  void aBoardFromOneFunctionHasItsRulesAndAPuzzleNoTurns() {
    Screen screen = new Driver(board(JUMP).rules("Jump.").build()).controller.screen();

    assertThat(screen.rules()).containsExactly("Jump.");
    assertThat(screen.status()).isEmpty();
  }

  @Test
  void aMissShowsWhatCanMove() {
    Driver player = routes(JUMP, "other 4,4 4,3");
    player.drag(DOWN, "1,1");

    assertThat(player.marked(Emphasis.TARGET)).containsExactly("0,0", "4,4");
    assertThat(player.message()).isEqualTo("Choose one of the marked places.");
  }

  @Test
  void aClickThatNamesItsMoveGivesTheRulesReasonAndStillShowsWhatCanMove() {
    PresentationBuilder<String, String> cards =
        board("card 0,0", "card 2,0").click("play", scene -> Action.play("card " + scene.cell()));
    Driver byRoute = new Driver(cards.route("play", RoutesAndPicksTest::cells).build());
    Driver byPick = new Driver(cards.pick("pick", RoutesAndPicksTest::cells).build());
    for (Driver player : List.of(byRoute, byPick)) {
      player.click("1,0");
      assertThat(player.display().refusal()).isEqualTo("Not offered");
      assertThat(player.marked(Emphasis.TARGET)).containsExactly("0,0", "2,0");
    }

    byPick.click("0,0", "2,0");
    assertThat(byPick.match().position()).isZero();
    assertThat(byPick.marked(Emphasis.PICKED)).containsExactly("0,0");
  }

  @Test
  void inAnAnimationOnlyThePieceThatMovesGlides() {
    Presentation<String, String> shown =
        Presentation.builder(
                new OneMove(List.of("step 0,0 1,0")),
                3,
                1,
                (played, cell) -> Tile.of((played.isEmpty() ? "K Q" : " KQ").split("")[cell.x()]))
            .route("move", RoutesAndPicksTest::cells)
            .build();
    Match<String, String> match = Match.of(shown.game());
    match.play("step 0,0 1,0");

    assertThat(SvgPainter.animate(match, shown)).containsOnlyOnce("type=\"translate\"");
  }

  @Test
  void movesThatShareTheirCellsAreOfferedByName() {
    Driver player = routes("queen 0,1 0,0", "knight 0,1 0,0");
    player.drag(DOWN, "0,1", "0,0");
    player.answer("Cancel");
    assertThat(player.match().position()).isZero();

    player.click("0,1", "0,0");
    player.answer("knight 0,1 0,0");
    assertThat(player.match().state()).isEqualTo("knight 0,1 0,0");
  }

  @Test
  void aRouteMayStopShortAndIsNeverGuessed() {
    Driver player = routes(JUMP, "round 0,0 0,2 2,2", "short 0,0 2,0");
    player.click("0,0", "2,2");
    assertThat(player.message()).startsWith("Several ways");

    player.click("2,0");
    assertThat(player.match().position()).isZero();
    player.click("2,0");
    assertThat(player.match().state()).isEqualTo("short 0,0 2,0");
  }

  @Test
  void aLargePieceIsTakenByAnyOfItsCells() {
    List<Cell> car = cells("car 0,0 1,0");
    Driver player =
        new Driver(
            board("slide 0,0 2,0")
                .route("slide", RoutesAndPicksTest::cells)
                .pieces((played, cell) -> car.contains(cell) ? car : List.of())
                .build());
    player.point(TOUCH, "1,0");
    player.point(MOVE, "2,0");
    assertThat(player.marked(Emphasis.PICKED)).containsExactly("0,0", "1,0");

    player.point(UP, "3,0");
    assertThat(player.match().state()).isEqualTo("slide 0,0 2,0");
  }

  @Test
  void cardsArePickedInAnyOrderAndConfirmedAndAPassHasAButton() {
    Driver player =
        new Driver(
            board("pair 0,0 2,0", "one 4,0", "pass")
                .pick("pick", RoutesAndPicksTest::cells)
                .build());
    player.click("2,0", "4,0");
    assertThat(player.marked(Emphasis.PICKED)).containsExactly("2,0");
    assertThat(player.marked(Emphasis.TARGET)).containsExactly("0,0");
    player.controller.press(Key.ENTER);
    assertThat(player.message()).startsWith("Choose more");

    player.click("0,0");
    assertThat(player.match().position()).isZero();
    player.controller.click(new Cursor(1, new Cell(0, 0)));
    assertThat(player.match().state()).isEqualTo("pair 0,0 2,0");

    player.run(Command.UNDO);
    assertThat(player.controller.screen().toString()).contains("Play", "pass");
    player.controller.click(new Cursor(1, new Cell(0, 1)));
    assertThat(player.match().state()).isEqualTo("pass");
  }

  @Test
  void aPieceWithNoIdKeepsOneAlongItsRouteAndBackOnUndo() {
    Driver player =
        new Driver(
            Presentation.builder(
                    new OneMove(List.of(JUMP)),
                    3,
                    3,
                    (played, cell) ->
                        cell.equals(Cell.parse(played.isEmpty() ? "0,0" : "2,2"))
                            ? Tile.of("K")
                            : Tile.empty())
                .route("move", RoutesAndPicksTest::cells)
                .build());
    Part before = partAt(player, "0,0");
    player.click("0,0", "2,2");

    assertThat(partAt(player, "2,2").id()).isNotNull().isEqualTo(before.id());
    assertThat(partAt(player, "2,2").waypoints()).containsExactly(new Vector(0, -200));
    player.run(Command.UNDO);
    assertThat(partAt(player, "0,0")).isEqualTo(before);
    player.point(DOWN, "0,0");
    player.point(MOVE, "1,2");
    assertThat(partAt(player, "0,0").pose().transform().origin()).isEqualTo(new Vector(100, 200));
  }

  private static Part partAt(Driver player, String cell) {
    Tile tile = player.controller.screen().panels().get(0).tiles().get(Cell.parse(cell));
    return PictureNode.partsOf(tile.sprite().orElseThrow()).get(0);
  }
}
