package io.github.movewright.control;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.movewright.control.internal.keep.MemoryStorage;
import io.github.movewright.grid.Cell;
import io.github.movewright.view.Cursor;
import io.github.movewright.view.Key;
import io.github.movewright.view.Pointer;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class EditorTest {
  private static final String FILE = "@--|--*\n\nSecond\n@*";

  private final Storage storage = new MemoryStorage();
  private final List<String> copied = new ArrayList<>();

  private Driver editor(String file) {
    Driver designer = new Driver(storage, all -> all.clipboard(copied::add), Maze.pack(file));
    designer.answer("Make a level");
    return designer;
  }

  private static String board(Driver designer) {
    return designer.display().screen().panels().get(0).tiles().toText().replace('\n', '|');
  }

  private static String verdict(Driver designer) {
    designer.pass(200);
    return String.join(" ", designer.status()).strip();
  }

  private static void run(Driver designer, Command command) {
    designer.run(command);
    designer.pass(10);
  }

  @Test
  void eachStrokeIsDrawnInTheGamesTilesAndJudged() {
    Driver designer = editor(FILE);
    assertThat(designer.status()).containsExactly("Looking for a solution...", "");
    assertThat(verdict(designer)).isEqualTo("Solvable, par 3 moves. It has 3 best solutions.");
    designer.click("1,0");
    assertThat(verdict(designer)).isEqualTo("Solvable, par 3 moves. The best solution is unique.");
    designer.click("1,1");
    assertThat(verdict(designer)).isEqualTo("It cannot be solved.");
    designer.click("2,1");
    assertThat(board(designer)).isEqualTo("PW-|-WW");
    assertThat(verdict(designer)).isEqualTo("Not a level yet: there is no exit.");
    run(designer, Command.TRY);
    assertThat(designer.message()).isEqualTo("Not a level yet: there is no exit.");

    designer.run(Command.UNDO);
    designer.controller.click(new Cursor(1, new Cell(0, 2)));
    designer.click("2,0");
    assertThat(board(designer)).isEqualTo("-WP|-WE");
    assertThat(verdict(designer)).startsWith("Solvable, par 1 move.");
    assertThat(designer.errors).isEmpty();
  }

  @Test
  void aLevelOfAGameWithNoAdviserIsJudgedToo() {
    Driver designer =
        new Driver(
            Playable.pack("Runs", Maze.FORMAT.parse(FILE), any -> new Runner().looks().build()));
    designer.answer("Make a level");
    assertThat(verdict(designer)).isEqualTo("It can be played.");
    assertThat(designer.errors).isEmpty();
  }

  @Test
  void inTextTheToolboxNamesEachBrushOnce() {
    assertThat(editor(FILE).display().screen().toString()).containsOnlyOnce("W wall");
  }

  @Test
  void aDragPaintsEachCellAndIsOneUndo() {
    Driver designer = editor("@--*|----");
    designer.controller.point(Pointer.on(Pointer.Kind.DOWN, new Cursor(0, new Cell(0, 1))));
    designer.controller.point(Pointer.on(Pointer.Kind.MOVE, new Cursor(0, new Cell(1, 1))));
    designer.controller.point(Pointer.on(Pointer.Kind.MOVE, new Cursor(0, new Cell(2, 1))));
    designer.controller.point(Pointer.on(Pointer.Kind.UP, new Cursor(0, new Cell(2, 1))));
    assertThat(board(designer)).isEqualTo("P--E|WWW-");
    designer.run(Command.UNDO);
    assertThat(board(designer)).isEqualTo("P--E|----");
  }

  @Test
  void aWorkerGivesTheSameVerdict() {
    var worker = Thinker.answering(List.of(Maze.pack(FILE)));
    Thinker thinker =
        (question, onAnswer, onFailure) -> {
          onAnswer.accept(worker.apply(question));
          return () -> {};
        };
    Driver designer = new Driver(storage, all -> all.worker(thinker), Maze.pack(FILE));
    designer.answer("Make a level");
    designer.click("1,0");

    assertThat(verdict(designer)).isEqualTo("Solvable, par 3 moves. The best solution is unique.");
  }

  @Test
  void resizingKeepsAFrameClosed() {
    Driver designer = editor("####|#@*#|####");
    designer.type("WT");
    assertThat(board(designer)).isEqualTo("WWWWW|WPE-W|W---W|WWWWW");
    designer.type("SN");
    assertThat(board(designer)).isEqualTo("WWWW|WPEW|WWWW");
    designer.type("CSSS");
    assertThat(board(designer)).isEqualTo("----");
    assertThat(designer.message()).contains("1 to 100 cells");

    designer.run(Command.TEXT);
    designer.answer("Edit this", "picture", "@#-|-*-|---");
    designer.type("NS");
    assertThat(board(designer)).isEqualTo("PW|-E");
  }

  @Test
  void aDraftIsPlayedReturnedToAndKeptAcrossRuns() {
    Driver designer = editor(FILE);
    designer.click("1,0");
    run(designer, Command.TRY);
    designer.type("DRR");
    assertThat(designer.display().heading()).endsWith("Custom level: moves 3, best 3");
    assertThat(designer.display().next()).startsWith(Command.EDIT);
    run(designer, Command.EDIT);
    assertThat(designer.match().position()).isEqualTo(1);
    run(designer, Command.TRY);
    assertThat(designer.match().position()).isZero();

    Driver later = editor(FILE);
    assertThat(board(later)).isEqualTo("PW-|--E");
    later.run(Command.UNDO);
    assertThat(board(later)).isEqualTo("P--|--E");
  }

  @Test
  void ownLevelsAreKeptReplacedAndDeletedButNeverByAccident() {
    Driver designer = editor(FILE);
    designer.run(Command.KEEP);
    designer.answer("Keep", Form.NAME, "<b> & 100%");
    designer.click("1,0");
    designer.run(Command.KEEP);
    designer.answer("Keep", Form.NAME, "<b> & 100%");
    assertThat(designer.form().error()).contains("has that name");
    designer.answer("Replace \"<b> & 100%\"");

    Driver later = new Driver(storage, Maze.pack(FILE));
    assertThat(later.form().items().stream().map(Form.Item::label))
        .containsExactly("Level 1", "2. Second", "<b> & 100%");
    later.answer("<b> & 100%");
    assertThat(board(later)).isEqualTo("PW-|--E");
    later.run(Command.KEEP);
    later.answer("Delete \"<b> & 100%\"");
    later.run(Command.LEVELS);
    assertThat(later.form().items()).hasSize(2);
  }

  @Test
  void anOwnLevelKeepsItsBestUntilItsPictureChanges() {
    Driver designer = editor(FILE);
    designer.click("1,0");
    designer.run(Command.KEEP);
    designer.answer("Keep");
    run(designer, Command.TRY);
    designer.type("DUDRR");
    run(designer, Command.RESTART);
    designer.type("DRR");
    assertThat(designer.message()).isEqualTo("Your moves: 3. A new best!");

    Driver later = new Driver(storage, Maze.pack(FILE));
    assertThat(later.item("My level 1").detail().get()).isEqualTo("your own, best 3");
    run(designer, Command.EDIT);
    designer.click("2,0");
    run(designer, Command.TRY);
    assertThat(designer.display().heading()).endsWith("moves 0");
  }

  @Test
  void anOwnLevelThatTheRulesRefuseStaysInTheStorage() throws Exception {
    storage.write("mazes.100001.a.level", "Old %40%23\n");
    storage.write("mazes.100002.b.level", "%% damaged\n");
    Driver designer = editor(FILE);
    designer.run(Command.KEEP);
    designer.answer("Keep");
    designer.run(Command.LEVELS);

    assertThat(designer.form().error()).isEqualTo("\"Old\" is kept, but there is no exit");
    assertThat(storage.names().orElseThrow())
        .filteredOn(name -> name.endsWith(".level"))
        .hasSize(3);
  }

  @Test
  void aPictureThatBeginsWithSpacesKeepsThemInATerminalsForm() {
    Driver designer = editor("--@|#*-");
    designer.run(Command.TEXT);
    designer.controller.press(Key.ENTER);
    designer.pass(10);
    assertThat(designer.controller.form()).isEmpty();
    assertThat(board(designer)).isEqualTo("--P|WE-");
  }

  @Test
  void aLevelTravelsAsALinkAndAsText() {
    Driver designer = editor(FILE);
    designer.click("1,0");
    designer.run(Command.COPY_LINK, Command.TEXT);
    designer.answer("Copy");
    assertThat(copied).containsExactly("@#\n  *\n");
    Driver friend = Driver.at(designer.links.get(0), new MemoryStorage(), Maze.pack(FILE));
    assertThat(board(friend)).isEqualTo("PW-|--E");

    designer.run(Command.TEXT);
    designer.answer("Edit this", "picture", "*x|#@");
    assertThat(designer.form().error()).contains("row 1 has \"x\"");
    designer.answer("Edit this", "picture", "*|#@");
    assertThat(board(designer)).isEqualTo("E-|WP");
    assertThat(Driver.at("#mazes.level?picture=%40", storage, Maze.pack(FILE)).message())
        .contains("there is no exit");
  }

  @Test
  void aSaveAndProgressFollowTheirPictureAndTheSaveOutlastsThePack() {
    Driver player = new Driver(storage, Maze.pack(FILE));
    player.answer("Level 1");
    player.type("DRR");
    String saved = player.controller.play().orElseThrow().toText();

    Driver reordered = new Driver(storage, Maze.pack("*@\n\nRenamed\nPar: 3\n@\n  *"));
    assertThat(reordered.item("2. Renamed").detail().get()).isEqualTo("par 3, best 3");
    reordered.controller.load("a", saved);
    reordered.pass(10);
    assertThat(reordered.display().heading()).startsWith("Renamed - Level 2 of 2");

    Driver without = new Driver(Maze.pack("*@"));
    without.controller.load("a", saved);
    without.pass(10);
    assertThat(board(without)).isEqualTo("---|--P");
  }

  @Test
  void ownLevelsAreListedInTheOrderInWhichTheyWereMade() {
    List<String> names = List.of("C", "A", "D", "B");
    for (String name : names) {
      Driver designer = editor(FILE);
      designer.run(Command.KEEP);
      designer.answer("Keep", "name", name);
    }
    assertThat(new Driver(storage, Maze.pack(FILE)).form().items())
        .extracting(Form.Item::label)
        .endsWith("C", "A", "D", "B");
  }

  @Test
  void keepingAndDeletingAreConfirmedAndTheNameOfferedIsFree() {
    Driver designer = editor(FILE);
    assertThat(designer.display().caption()).isEqualTo("Level editor");
    assertThat(designer.display().toolbar()).contains(Command.TRY, Command.KEEP);
    designer.run(Command.KEEP);
    designer.answer("Keep", "name", "My level 2");
    assertThat(designer.message()).isEqualTo("Kept as \"My level 2\".");
    designer.run(Command.KEEP);
    assertThat(designer.form().text()).isEqualTo("It is kept as \"My level 2\".");
    assertThat(designer.form().inputs())
        .extracting(Form.Input::value)
        .containsExactly("My level 3");
    designer.answer("Delete \"My level 2\"");
    assertThat(designer.message()).isEqualTo("Deleted \"My level 2\".");
  }

  @Test
  void aStrokeThatGoesOnIsNotJudgedUntilTheBrushRests() {
    Driver designer = editor(FILE);
    designer.click("1,0");
    designer.controller.advance(140);
    assertThat(designer.questions).isEmpty();
    designer.controller.advance(10);
    designer.questions.remove().run();
    designer.click("1,1");
    assertThat(verdict(designer)).isEqualTo("It cannot be solved.");
  }

  @Test
  void toolsAndBrushesThatWereUsedOutlastAReload() {
    Driver designer = editor("@-#|-*#|---");
    designer.controller.click(new Cursor(1, new Cell(0, 4)));
    designer.type("T4");
    designer.click("3,3");
    designer.controller.close();
    assertThat(List.of(designer, editor("@-#|-*#|---")))
        .map(EditorTest::board)
        .containsOnly("P-W-|-EW-|----|---E");
  }

  @Test
  void editOpensTheLevelInPlayAndATwinOfItKeepsItsOwnGame() {
    Playable rooms = Playable.pack("Rooms", Maze.FORMAT.parse("@*\n\n@--*\n\n@--*"), Maze::looks);
    Driver player = Driver.at("#rooms?level=3", storage, Maze.pack(FILE), rooms);
    player.type("R");
    run(player, Command.EDIT);
    assertThat(board(player)).isEqualTo("P--E");
    assertThat(player.controller.address()).startsWith("#rooms.editor");
    assertThat(Driver.at("#rooms?level=3", storage, rooms).display().heading())
        .contains("Level 3 of 3: moves 1");
  }
}
