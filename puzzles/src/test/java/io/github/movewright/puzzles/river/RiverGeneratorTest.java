package io.github.movewright.puzzles.river;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.movewright.design.Level;
import io.github.movewright.game.FileFormatException;
import io.github.movewright.match.Match;
import io.github.movewright.match.MatchReader;
import io.github.movewright.puzzles.Catalogue;
import io.github.movewright.river.Banks;
import io.github.movewright.river.Crossing;
import io.github.movewright.river.River;
import io.github.movewright.search.Solution;
import io.github.movewright.search.Solver;
import java.util.List;
import org.junit.jupiter.api.Test;

class RiverGeneratorTest {
  private static final List<River<String>> RIVERS =
      Rivers.generator().withEffort(150).pack(12, 1).orElseThrow().stream()
          .map(Level::game)
          .toList();

  @Test
  void withoutAnyOneRuleSomeBestSolutionBreaksIt() {
    for (River<String> river : RIVERS) {
      for (String rule : river.ruleNames()) {
        assertThat(Solver.of(river.toBuilder().without(rule).build()).allShortest().limit(101))
            .as("%s without %s", river.settings(), rule)
            .anyMatch(solution -> !isLegal(river, solution));
      }
    }
  }

  @Test
  void aSolvedMatchOpensFromTheCatalogue() throws FileFormatException {
    for (River<String> river : RIVERS) {
      Match<Banks<String>, Crossing<String>> match = Match.of(river);
      Solver.of(river).shortest().orElseThrow().moves().forEach(match::play);

      Match<?, ?> opened = MatchReader.of(Catalogue.factories()).parse(match.toText());

      assertThat(opened.status().isOver()).isTrue();
      assertThat((Object) opened.state()).isEqualTo(match.state());
      assertThat(opened.history().size()).isGreaterThanOrEqualTo(5);
    }
  }

  private static boolean isLegal(
      River<String> river, Solution<Banks<String>, Crossing<String>> solution) {
    Match<Banks<String>, Crossing<String>> match = Match.of(river);
    return solution.moves().stream().allMatch(move -> match.play(move).isAccepted());
  }
}
