package io.github.movewright.match;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.movewright.game.FileFormatException;
import io.github.movewright.game.Game;
import io.github.movewright.game.GuardedGame;
import io.github.movewright.grid.Cell;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;

/** Games with no notation are saved, and open in a run whose lists and sets have another order. */
class NoNotationTest {
  record Crew(Set<String> members) {}

  record Trip(Set<String> crew, List<String> stops) {}

  record Joined(Set<String> members) {
    @Override
    public String toString() {
      return String.join("+", members);
    }
  }

  record Terse(int size) {
    @Override
    public String toString() {
      return "take";
    }
  }

  /** A move with no toString, and no equals either. */
  static final class Mute {
    final int size;

    Mute(int size) {
      this.size = size;
    }
  }

  @Test
  void aMoveIsKnownByItsTextAndNotByItsPlace() throws IOException {
    String saved =
        PlainGame.endless("", List.of(1, 2, 3), (log, n) -> log + n).after(3, 1).toText();

    assertThat(saved).contains("notation none\nmoves\n0 3\n0 1\n");
    assertThat(opened(saved, logging(List.of(3, 2, 1)))).isEqualTo("31");
  }

  @Test
  void aSetMayPrintInAnotherOrder() throws IOException {
    Crew both = new Crew(set("Ann", "Bo"));
    String saved = logging(List.of(both, new Crew(set("Ann")))).after(both).toText();
    List<Crew> later = List.of(new Crew(set("Ann")), new Crew(set("Bo", "Ann")));
    assertThat(movesOf(saved, later)).containsExactly(both);

    Joined joined = new Joined(set("1,2", "2,1"));
    saved = logging(List.of(joined, new Joined(set("1,1", "2,2")))).after(joined).toText();
    assertThat(
            movesOf(saved, List.of(new Joined(set("2,2", "1,1")), new Joined(set("2,1", "1,2")))))
        .containsExactly(joined);
  }

  @Test
  void aMoveWithNoSetIsNeverTakenForItsMirrorImage() {
    List<Object> saved = List.of(new Cell(1, 2), List.of("a", "b"), "a b");
    List<Object> legal = List.of(new Cell(2, 1), List.of("b", "a"), "b a");
    for (Object move : saved) {
      assertThatThrownBy(() -> movesOf(logging(saved).after(move).toText(), legal))
          .hasMessageContaining("no legal move reads so");
    }
  }

  @Test
  void aListBesideASetKeepsItsOrder() throws IOException {
    Trip out = new Trip(set("Ann", "Bo"), List.of("mill", "inn"));
    Trip back = new Trip(set("Ann", "Bo"), List.of("inn", "mill"));
    String saved = logging(List.of(out, back)).after(out, back).toText();
    List<Trip> later =
        List.of(new Trip(set("Bo", "Ann"), back.stops), new Trip(set("Bo", "Ann"), out.stops));

    assertThat(movesOf(saved, later)).containsExactly(out, back);
  }

  @Test
  void movesThatReadTheSameAreToldByWhereTheyLead() throws IOException {
    List<Terse> moves = List.of(new Terse(1), new Terse(2), new Terse(3));
    String saved =
        PlainGame.endless(0, moves, (sum, take) -> 10 * sum + take.size)
            .after(moves.get(0), moves.get(2))
            .toText();

    assertThat(opened(saved, PlainGame.endless(0, reversed(moves), (sum, t) -> 10 * sum + t.size)))
        .isEqualTo(13);
    assertThatThrownBy(() -> opened(saved, PlainGame.endless(7, moves, (sum, t) -> sum + t.size)))
        .hasMessageContainingAll("line 7", "no move that reads so leads to the saved state");
  }

  @Test
  void movesWithNoTextOpenAmongOtherObjectsAndLeadToSetsInAnyOrder() throws IOException {
    List<Mute> moves = List.of(new Mute(1), new Mute(2), new Mute(3));
    String saved =
        PlainGame.endless(set("x"), moves, (names, mute) -> set("x", "n" + mute.size))
            .after(moves.get(0))
            .toText();
    List<Mute> later = List.of(new Mute(3), new Mute(2), new Mute(1));

    assertThat(saved).doesNotContain("@");
    assertThat(opened(saved, PlainGame.endless(set("x"), later, (n, m) -> set("n" + m.size, "x"))))
        .containsOnly("x", "n1");
  }

  @Test
  void whereNothingHasATextTheOrderOfTheMovesIsAllThatIsLeft() throws IOException {
    List<Mute> moves = List.of(new Mute(1), new Mute(2), new Mute(3));
    PlainGame<Mute, Mute> game =
        PlainGame.endless(new Mute(0), moves, (sum, take) -> new Mute(10 * sum.size + take.size));

    assertThat(opened(game.after(moves.get(2), moves.get(1)).toText(), game).size).isEqualTo(32);
  }

  @Test
  void textsThatLookLikeTagsOrAddressesStayThemselves() throws IOException {
    List<String> moves = List.of("Q@e4", "Q@e5", "a", "a ~0123456789abcdef 1/1", "", "and");
    for (String move : moves) {
      assertThat(movesOf(logging(moves).after(move).toText(), reversed(moves)))
          .containsExactly(move);
    }
  }

  @Test
  void savingAfterEachMovePlaysEachMoveAtMostOnceMore() throws IOException {
    AtomicInteger plays = new AtomicInteger();
    PlainGame<Integer, Integer> game =
        PlainGame.endless(0, List.of(1, 2), (sum, n) -> sum + n + 0 * plays.incrementAndGet());
    Match<Integer, Integer> match = game.after();
    for (int move = 0; move < 300; move++) {
      match.play(1);
      match.toText();
    }
    assertThat(plays).hasValueLessThan(600);

    match.undo();
    match.play(2);
    assertThat(opened(match.toText(), game)).isEqualTo(301);
  }

  @Test
  void aSaveOpensAfterTheGameHasGainedANotation() throws IOException {
    Race race = Race.endless();
    Match<Race.State, String> match = Match.of(new GuardedGame<>(race));
    match.play("go");

    assertThat(MatchReader.of(race).parse(match.toText()).toText()).contains("game race", "0 go");
    assertThatThrownBy(() -> opened(Match.of(race).toText(), match.game()))
        .hasMessageContaining("the file is a game of \"race\"");
  }

  @Test
  void format2IsReadForEver() throws IOException {
    List<Object> moves = List.of(new Mute(1), new Mute(2), new Crew(set("Bo", "Ann")));
    PlainGame<List<Integer>, Object> game =
        PlainGame.endless(
            List.of(),
            moves,
            (sizes, move) -> move instanceof Mute mute ? List.of(0, mute.size) : List.of(0));

    assertThat(MatchReader.of(game).parse(Fixtures.NO_NOTATION).history().values())
        .containsExactly(moves.get(2), moves.get(1));
    assertThatThrownBy(() -> opened(Fixtures.NO_NOTATION, logging(List.of(1))))
        .hasMessageContainingAll("no legal move reads so", "The file is a game of \"Choosing\"");
  }

  private static <M> PlainGame<String, M> logging(List<M> moves) {
    return PlainGame.endless("", moves, (log, move) -> log + move);
  }

  private static <M> List<M> movesOf(String saved, List<M> moves) throws FileFormatException {
    return MatchReader.of(logging(moves)).parse(saved).history().values();
  }

  private static <S> S opened(String saved, Game<S, ?> game) throws FileFormatException {
    return MatchReader.of(game).parse(saved).state();
  }

  private static Set<String> set(String... inOrder) {
    return new LinkedHashSet<>(List.of(inOrder));
  }

  private static <M> List<M> reversed(List<M> moves) {
    List<M> reversed = new ArrayList<>(moves);
    Collections.reverse(reversed);
    return reversed;
  }
}
