package io.github.movewright.puzzles;

import static io.github.movewright.river.Validators.neverTogether;
import static io.github.movewright.river.Validators.rowedBy;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.movewright.control.Command;
import io.github.movewright.control.Controller;
import io.github.movewright.control.Form;
import io.github.movewright.control.Play;
import io.github.movewright.control.Playable;
import io.github.movewright.control.Storage;
import io.github.movewright.game.Settings;
import io.github.movewright.grid.Cell;
import io.github.movewright.match.Match;
import io.github.movewright.puzzles.river.Rivers;
import io.github.movewright.river.Group;
import io.github.movewright.river.River;
import io.github.movewright.search.Solver;
import io.github.movewright.view.Cursor;
import io.github.movewright.view.Key;
import io.github.movewright.view.Panel;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The library's own games are kept as their players would expect. */
class KeptGamesTest {
  private final Map<String, String> texts = new HashMap<>();
  private final Storage storage =
      new Storage() {
        @Override
        public Optional<String> read(String name) {
          return Optional.ofNullable(texts.get(name));
        }

        @Override
        public void write(String name, String text) {
          texts.put(name, text);
        }
      };

  private Controller run(List<Playable> games) {
    return Controller.builder(games.toArray(new Playable[0])).storage(storage).build();
  }

  private static Playable game(String id) {
    return Catalogue.find(id).orElseThrow().playable();
  }

  private static Play<?, ?> inPlay(Controller controller) {
    return controller.play().orElseThrow();
  }

  private static <S, M> void solve(Match<S, M> match, int mostMoves) {
    Solver.of(match.game()).shortest().orElseThrow().moves().stream()
        .limit(mostMoves)
        .forEach(match::play);
  }

  private static List<Form.Item> items(Controller controller) {
    return controller.form().orElseThrow().items();
  }

  @Test
  void aCardLeadsBackToTheRiverWhereItStood() {
    List<Playable> games = List.of(game("family"), game("monkeys"), game("bridge"));
    Controller first = run(games);
    for (int card = 0; card < 2; card++) {
      first.run(Command.GAMES);
      first.answer(items(first).get(card), Map.of());
      solve(inPlay(first).match(), 8 - 4 * card);
    }
    first.close();

    Controller later = run(games);
    assertThat(items(later)).extracting(Form.Item::underWay).containsExactly(true, true, false);
    for (int card : List.of(0, 0, 1)) {
      later.run(Command.GAMES);
      later.answer(items(later).get(card), Map.of());
      assertThat(inPlay(later).match().position()).isEqualTo(8 - 4 * card);
    }
  }

  @Test
  void aSudokusLastMarkIsUndoneAndTheOthersAreSaved() {
    Controller controller = run(Catalogue.playables());
    controller.follow("#sudoku?size=6&seed=7");
    controller.click(new Cursor(0, new Cell(2, 1)));
    controller.press(Key.of('2'));
    controller.click(new Cursor(0, new Cell(2, 0)));
    "n25".chars().forEach(key -> controller.press(Key.of((char) key)));
    Panel twoMarks = controller.screen().panels().get(0);
    controller.press(Key.of('6'));
    assertThat(controller.screen().panels().get(0)).isNotEqualTo(twoMarks);
    controller.run(Command.UNDO);
    assertThat(controller.screen().panels().get(0)).isEqualTo(twoMarks);

    Controller fresh = opened(inPlay(controller).toText());
    fresh.click(new Cursor(0, new Cell(2, 0)));
    assertThat(fresh.screen().panels().get(0)).isEqualTo(twoMarks);
    assertThat(fresh.title()).isEqualTo(controller.title());
  }

  @ParameterizedTest
  @ValueSource(strings = {"With a friend", "Easy", "Hard, computer first"})
  void aSaveOpensWithItsSeatsAndItsStrength(String preset) {
    Playable game = game("five-in-a-row");
    Settings chosen = game.presets().getOrDefault(preset, Settings.empty());
    Play<?, ?> saved = Play.of(game, chosen);
    Controller fresh = opened(saved.toText());
    assertThat(fresh.title()).contains(" - " + preset);
    assertThat(inPlay(fresh).presentation().people()).isEqualTo(saved.presentation().people());
  }

  @Test
  void aRiverAndAHarderVariantOfItsCastEachHaveTheirOwnBest() {
    River<String> easy =
        River.builder(Group.of("farmer", "wolf", "goat", "cabbage"))
            .seats(2)
            .crossing("only the farmer can row", rowedBy("farmer"))
            .build();
    River<String> hard =
        easy.toBuilder()
            .bank("the wolf would eat the goat", neverTogether("wolf", "goat").unless("farmer"))
            .bank("the goat would eat it", neverTogether("goat", "cabbage").unless("farmer"))
            .build();
    for (River<String> solved : List.of(easy, hard)) {
      texts.clear();
      Controller controller = levels(List.of(easy, hard));
      controller.answer(items(controller).get(solved.equals(easy) ? 0 : 1), Map.of());
      solve(inPlay(controller).match(), 100);
      controller.advance(0);
      for (List<River<String>> pack :
          List.of(List.of(easy, hard), List.of(hard, easy), List.of(easy), List.of(hard))) {
        assertThat(items(levels(pack)))
            .extracting(Form.Item::done)
            .isEqualTo(pack.stream().map(solved::equals).toList());
      }
    }
  }

  private Controller levels(List<River<String>> rivers) {
    return run(List.of(Playable.pack("Rivers", rivers, Rivers::presentation)));
  }

  private Controller opened(String text) {
    texts.clear();
    Controller fresh = run(Catalogue.playables());
    fresh.load("a.replay", text);
    assertThat(fresh.message()).isEqualTo("Opened a.replay");
    return fresh;
  }
}
