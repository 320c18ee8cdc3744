package io.github.movewright.match;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

class MoveTextsTest {
  record Trip(Set<String> crew, List<String> stops) {}

  record Take(int count) {
    @Override
    public String toString() {
      return "take";
    }
  }

  record Start(String name, Set<String> crew, int size) {}

  private static Set<String> inOrder(String... names) {
    return new LinkedHashSet<>(List.of(names));
  }

  @Test
  void aKeyHeedsTheOrderOfAListButNotThatOfASet() {
    String key = MoveTexts.keyOf(new Trip(inOrder("Ann", "Bo"), List.of("mill", "inn")));

    assertThat(key)
        .isEqualTo(MoveTexts.keyOf(new Trip(inOrder("Bo", "Ann"), List.of("mill", "inn"))))
        .isNotEqualTo(MoveTexts.keyOf(new Trip(inOrder("Ann", "Bo"), List.of("inn", "mill"))))
        .isNotEqualTo(MoveTexts.keyOf(new Trip(inOrder("Ann", "mill"), List.of("Bo", "inn"))));
    assertThat(MoveTexts.keyOf(List.of(2, 1))).isEqualTo("[2, 1]");
  }

  @Test
  void aTextThatFitsSeveralMovesIsTakenOnlyIfTheyDoTheSame() {
    List<Take> takes = List.of(new Take(1), new Take(2));
    MoveTexts<Integer, Take> unlike =
        MoveTexts.of(PlainGame.endless(9, takes, (left, take) -> left - take.count()));
    MoveTexts<Integer, Take> alike =
        MoveTexts.of(PlainGame.endless(9, takes, (left, take) -> left - 1));

    assertThat(unlike.parse(9, unlike.format(9, new Take(2)))).isEqualTo(new Take(2));
    assertThatIllegalArgumentException()
        .isThrownBy(() -> unlike.parse(9, "take"))
        .withMessage("2 legal moves read so");
    assertThat(alike.parse(9, "take")).isIn(takes);
  }

  @Test
  void aStartsDigestHeedsItsPartsButNotTheOrderOfASet() {
    assertThat(digest(new Start("cave", inOrder("Ann", "Bo"), 3)))
        .isEqualTo(digest(new Start("cave", inOrder("Bo", "Ann"), 3)))
        .isNotEqualTo(digest(new Start("cove", inOrder("Ann", "Bo"), 3)))
        .isNotEqualTo(digest(new Start("cave", inOrder("Ann", "Cy"), 3)))
        .isNotEqualTo(digest(new Start("cave", inOrder("Ann", "Bo"), 4)));
  }

  private static String digest(Start start) {
    return MoveTexts.of(PlainGame.endless(start, List.of(1), (state, move) -> state))
        .digestOfStart(start);
  }
}
