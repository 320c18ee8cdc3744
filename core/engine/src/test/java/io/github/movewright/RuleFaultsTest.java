package io.github.movewright;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.movewright.game.Game;
import io.github.movewright.game.RuleException;
import io.github.movewright.game.Status;
import io.github.movewright.game.Step;
import io.github.movewright.laws.Laws;
import io.github.movewright.match.Match;
import io.github.movewright.path.Terrain;
import io.github.movewright.place.Placer;
import io.github.movewright.river.Crossing;
import io.github.movewright.river.Group;
import io.github.movewright.river.River;
import io.github.movewright.search.AlphaBeta;
import io.github.movewright.search.Solver;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

/** The same mistake gets the same name from every engine. */
class RuleFaultsTest {
  private record WithoutMoves(Supplier<Integer> first) implements Game<Integer, Integer> {
    @Override
    public Integer start() {
      return first.get();
    }

    @Override
    public List<Integer> moves(Integer state) {
      return null;
    }

    @Override
    public Step<Integer> play(Integer state, Integer move) {
      return Step.refused("never");
    }

    @Override
    public Status status(Integer state) {
      return Status.playing();
    }
  }

  @Test
  void aValidatorThatThrowsKeepsItsName() {
    River<String> river =
        River.builder(Group.of("Ann"))
            .seats(1)
            .crossing("rows", crew -> 1 / crew.count("Bo") > 0)
            .build();

    assertBlames("rows", () -> Solver.of(river).shortest());
    assertBlames("rows", () -> Match.of(river).play(Crossing.of(Group.of("Ann"))));
  }

  @Test
  void aStartThatFailsIsNamed() {
    for (WithoutMoves game :
        List.of(new WithoutMoves(() -> null), new WithoutMoves(() -> Integer.valueOf("x")))) {
      assertBlames("start", () -> Solver.of(game));
      assertBlames("start", () -> Match.of(game));
    }
  }

  @Test
  void movesThatAreNullAreNamed() {
    WithoutMoves game = new WithoutMoves(() -> 0);

    assertBlames("moves", () -> Solver.of(game).shortest());
    assertThatThrownBy(() -> Laws.of(game).checkEveryState())
        .hasMessageContaining("moves(state) returned null");
  }

  @Test
  void aRuleThatThrowsInsideAnotherRulesEngineIsTheOneNamed() {
    Placer<String, Integer> inner =
        Placer.<String, Integer>builder(List.of(0))
            .add("cat", 1)
            .where("inner", (item, spot) -> 1 / spot > 0)
            .build();
    BooleanSupplier rule = () -> inner.first().isFound();
    Supplier<Placer.Builder<String, Integer>> outer =
        () -> Placer.<String, Integer>builder(List.of(0, 1)).add("dog", 2);
    River<String> river =
        River.builder(Group.of("Ann"))
            .seats(1)
            .crossing("outer", crew -> rule.getAsBoolean())
            .build();

    List<Runnable> engines =
        List.of(
            Solver.of(0, n -> List.of(n), n -> rule.getAsBoolean())::shortest,
            () -> Terrain.of(1, 1, (x, y) -> rule.getAsBoolean()),
            outer.get().where("outer", (item, spot) -> rule.getAsBoolean()).build()::first,
            outer.get().pair("outer", (a, p, b, q) -> rule.getAsBoolean()).build()::first,
            outer.get().atMost("outer", 1, item -> true, spot -> rule.getAsBoolean()).build()
                ::first,
            outer.get().whole("outer", all -> rule.getAsBoolean()).build()::first,
            () -> AlphaBeta.of(river).choose(river.start()));
    engines.forEach(engine -> assertBlames("inner", engine));
  }

  private static void assertBlames(String rule, Runnable call) {
    assertThatThrownBy(call::run)
        .isInstanceOfSatisfying(
            RuleException.class, thrown -> assertThat(thrown.rule()).isEqualTo(rule));
  }
}
