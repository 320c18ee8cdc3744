package io.github.movewright.match;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.movewright.game.Dice;
import io.github.movewright.game.FileFormatException;
import io.github.movewright.game.Game;
import io.github.movewright.game.HiddenGame;
import io.github.movewright.game.ScoredGame;
import io.github.movewright.game.Settings;
import io.github.movewright.game.Status;
import io.github.movewright.game.Step;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** A file that would open as another game is refused, and one that would not is not. */
class PlayCheckTest {
  @Test
  void aLostGameDoesNotOpenAsSolvedUnderAnotherSecret() throws IOException {
    String saved = guessing(1).after(2).toText();
    MatchReader<Integer, Integer> other = MatchReader.of(guessing(2));

    assertThatThrownBy(() -> other.parse(saved))
        .isInstanceOf(FileFormatException.class)
        .hasMessageContainingAll("led to \"lost\", and here lead to \"solved\"", "seed");
    List<FileFormatException> faults = new ArrayList<>();
    assertThat(other.recovering(faults::add).parse(saved).history().values()).containsExactly(2);
    assertThat(faults).hasSize(1);
  }

  @Test
  void anEndingThatWasUndoneIsCheckedToo() {
    Match<Integer, Integer> match = guessing(1).after(2);
    match.undo();

    assertThatThrownBy(() -> MatchReader.of(guessing(2)).parse(match.toText()))
        .hasMessageContaining("another game");
  }

  @Test
  void aChangedRuleWithTheSameVersionDoesNotChangeTheWinner() {
    Match<Race.State, String> match = Match.of(new Race(Race.to(1)));
    match.play("go");
    Race misere =
        new Race(Race.to(1)) {
          @Override
          public Status status(State now) {
            return now.pips() > 0 ? Status.wonBy(now.player()) : Status.turnOf(now.player());
          }
        };

    assertThatThrownBy(() -> MatchReader.of(misere).parse(match.toText()))
        .hasMessageContainingAll("\"won by 1\"", "\"won by 2\"", "rules have changed");
  }

  @Test
  void aDifferenceOnTheWayShowsAtEachSampledMoment() throws IOException {
    Match<Integer, Integer> match = turnOfTwoAt(-1).after();
    IntStream.range(0, 600).forEach(move -> match.play(1));
    String saved = match.toText();

    for (int moment : new int[] {0, 3, 15, 16, 32, 128, 512}) {
      assertThatThrownBy(() -> MatchReader.of(turnOfTwoAt(moment)).parse(saved))
          .hasMessageContaining("other turns, choices or scores");
    }
    assertThat(MatchReader.of(turnOfTwoAt(-2)).parse(saved).state()).isEqualTo(600);
  }

  @Test
  void anotherTypeOfStateChangesNothing() throws IOException {
    String saved = PlainGame.endless(0, List.of(1, 2), Integer::sum).after(2, 1).toText();
    Game<String, Integer> rewritten = PlainGame.endless("", List.of(2, 1), (s, n) -> s + n);

    assertThat(MatchReader.of(rewritten).parse(saved).state()).isEqualTo("21");
    assertThatThrownBy(
            () -> MatchReader.of(PlainGame.endless(0, List.of(1, 2, 3), Integer::sum)).parse(saved))
        .hasMessageContaining("another game");
  }

  @Test
  void anotherDealOrScoreIsRefused() {
    assertThatThrownBy(() -> MatchReader.of(new Hand(5)).parse(Match.of(new Hand(2)).toText()))
        .hasMessageContaining("starts differently");

    Match<Integer, Integer> over = Match.of(new Hand(2));
    over.play(0);
    assertThatThrownBy(() -> MatchReader.of(new Hand(5)).parse(over.toText()))
        .hasMessageContaining("scores");
  }

  @Test
  void aReaderMayMakeTheGameFromTheOptions() throws IOException {
    Match<Integer, Integer> match = guessing(3).after(3);
    match.setOptions(Settings.empty().with("secret", 3));
    MatchReader<Integer, Integer> reader =
        MatchReader.choosing(header -> guessing(header.options().integer("secret", 1, 3)));

    assertThat(reader.parse(match.toText()).status()).isEqualTo(Status.solved());
    assertThat(MatchHeader.parse(match.toText()))
        .isEqualTo(new MatchHeader("PlainGame", 1, false, Settings.empty(), match.options()));
    assertThatThrownBy(() -> reader.parse(match.toText().replace("secret 3", "secret 4")))
        .isInstanceOf(FileFormatException.class)
        .hasMessageContaining("1 to 3");
  }

  private static PlainGame<Integer, Integer> guessing(int secret) {
    return new PlainGame<>(
        0,
        List.of(1, 2, 3),
        (none, guess) -> guess,
        guess -> guess == 0 ? Status.playing() : guess == secret ? Status.solved() : Status.lost());
  }

  private static PlainGame<Integer, Integer> turnOfTwoAt(int moment) {
    return new PlainGame<>(0, List.of(1), Integer::sum, n -> Status.turnOf(n == moment ? 2 : 1));
  }

  /** A secret number of cards. Playing any ends the game, and scores that number. */
  private record Hand(int cards)
      implements HiddenGame<Integer, Integer>, ScoredGame<Integer, Integer> {
    @Override
    public Integer start() {
      return cards;
    }

    @Override
    public List<Integer> moves(Integer held) {
      return IntStream.range(0, held).boxed().toList();
    }

    @Override
    public Step<Integer> play(Integer held, Integer card) {
      return Step.to(-held);
    }

    @Override
    public Status status(Integer held) {
      return held < 0 ? Status.drawn() : Status.playing();
    }

    @Override
    public Integer view(Integer held, int player) {
      return held;
    }

    @Override
    public Integer sample(Integer view, int player, Dice dice) {
      return view;
    }

    @Override
    public int players() {
      return 1;
    }

    @Override
    public double score(Integer end, int player) {
      return -end;
    }
  }
}
