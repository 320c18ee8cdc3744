package io.github.movewright.match;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.movewright.game.Chance;
import io.github.movewright.game.Game;
import io.github.movewright.game.NotatedGame;
import io.github.movewright.game.Settings;
import io.github.movewright.game.Status;
import io.github.movewright.game.Step;
import io.github.movewright.grid.Cell;
import io.github.movewright.grid.Grid;
import java.io.IOException;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** Games that differ in neither status nor choices are told apart by their states. */
class StateCheckTest {
  private record Cup(int pips, Chance chance) {}

  private record Reordered(Chance dice, long sum) {}

  private record Grown(int pips, int rolls, Chance chance) {}

  private record Told(int pips, String news) {}

  private static final Chance ONE = Chance.seeded(1);

  @Test
  void anotherStartIsRefused() {
    Map.<Object, Object>of(
            new Cup(0, ONE),
            new Cup(0, Chance.seeded(2)),
            List.of(1, 2, 3),
            List.of(2, 1, 3),
            Grid.of(2, 2, cell -> cell.x() == 0),
            Grid.of(2, 2, cell -> cell.y() == 0),
            Set.of(new Cell(1, 2)),
            Set.of(new Cell(2, 1)),
            Map.of(1, 2),
            Map.of(2, 1),
            Optional.of(Thread.State.NEW),
            Optional.of(Thread.State.BLOCKED),
            "41372 586",
            "14372 586",
            0.25,
            0.5)
        .forEach(
            (saved, other) ->
                assertThatThrownBy(() -> open(saved, other), "%s", saved)
                    .hasMessageContainingAll("starts differently", "seed"));
  }

  @Test
  void aRuleThatLeadsElsewhereIsRefused() {
    String saved = PlainGame.endless(0, List.of(1, 2), Integer::sum).after(2, 1).toText();
    Game<Integer, Integer> doubled = PlainGame.endless(0, List.of(1, 2), (sum, n) -> sum + 2 * n);

    assertThatThrownBy(() -> MatchReader.of(doubled).parse(saved))
        .hasMessageContaining("another position");
  }

  @Test
  void aGameRecordWithAnotherNumberIsRefused() throws IOException {
    String saved = Match.of(new Stairs(0, 30)).toText();

    assertThat(MatchReader.of(new Stairs(0, 30)).parse(saved).state()).isZero();
    assertThatThrownBy(() -> MatchReader.of(new Stairs(0, 50)).parse(saved))
        .hasMessageContaining("starts differently");
  }

  @Test
  void aHarmlessChangeRefusesNothing() throws IOException {
    List<List<Object>> pairs =
        List.of(
            List.of(new Cup(3, ONE), new Reordered(ONE, 3)),
            List.of(new Cup(3, ONE), new Grown(3, 7, ONE)),
            List.of(new Told(3, "Roll the dice"), new Told(3, "Your turn")),
            List.of(new LinkedHashSet<>(List.of(1, 2)), new LinkedHashSet<>(List.of(2, 1))),
            List.of(List.of(new Object()), List.of(new Object())),
            List.of(0.1 + 0.2, 0.3));
    for (List<Object> pair : pairs) {
      assertThat(open(pair.get(0), pair.get(1))).isSameAs(pair.get(1));
    }
  }

  @Test
  void withANotationOnlyTheDiceCount() throws IOException {
    String saved = Match.of(new Named(new Cup(0, ONE))).toText();

    assertThat(MatchReader.of(new Named(new Cup(9, ONE))).parse(saved).state().pips()).isEqualTo(9);
    assertThatThrownBy(() -> MatchReader.of(new Named(new Cup(0, Chance.seeded(2)))).parse(saved))
        .hasMessageContaining("starts differently");
  }

  private static Object open(Object savedStart, Object start) throws IOException {
    String saved = PlainGame.endless(savedStart, List.of(1), (same, n) -> same).after(1).toText();
    return MatchReader.of(PlainGame.endless(start, List.of(1), (same, n) -> same))
        .parse(saved)
        .state();
  }

  private record Stairs(Integer start, int top) implements Game<Integer, Integer> {
    @Override
    public List<Integer> moves(Integer at) {
      return at < top ? List.of(1) : List.of();
    }

    @Override
    public Step<Integer> play(Integer at, Integer up) {
      return Step.to(at + up);
    }

    @Override
    public Status status(Integer at) {
      return at < top ? Status.playing() : Status.solved();
    }
  }

  /** Its settings leave the seed out. */
  private record Named(Cup start) implements NotatedGame<Cup, String> {
    @Override
    public List<String> moves(Cup cup) {
      return List.of("wait");
    }

    @Override
    public Step<Cup> play(Cup cup, String move) {
      return Step.to(cup);
    }

    @Override
    public Status status(Cup cup) {
      return Status.playing();
    }

    @Override
    public String id() {
      return "named";
    }

    @Override
    public Settings settings() {
      return Settings.empty();
    }

    @Override
    public String format(String move) {
      return move;
    }

    @Override
    public String parse(String text) {
      return text;
    }
  }
}
