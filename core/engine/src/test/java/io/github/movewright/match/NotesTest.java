package io.github.movewright.match;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.movewright.game.Settings;
import io.github.movewright.match.Race.State;
import io.github.movewright.replay.ManualClock;
import io.github.movewright.replay.TickClock;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

/** What a match holds beside its moves: notes, joined steps, options and the time spent. */
class NotesTest {
  private static final MatchReader<State, String> READER = MatchReader.of("race", Race::new);

  /** All that a player sees after a step. */
  private record Seen(List<String> moves, Map<String, String> notes) {}

  @Property(seed = "28", tries = 300)
  void undoRedoAndSavingAgreeWithAListOfWhatWasSeen(@ForAll long seed) throws IOException {
    Random random = new Random(seed);
    Match<State, String> match = Match.of(Race.endless());
    List<Seen> steps = new ArrayList<>(List.of(new Seen(List.of(), Map.of())));
    int at = 0;
    for (int turn = 0; turn < 60; turn++) {
      int kind = random.nextInt(7);
      if (kind < 2) {
        assertThat(match.undo()).isEqualTo(at > 0);
        at = Math.max(0, at - 1);
      } else if (kind == 2) {
        assertThat(match.redo()).isEqualTo(at < steps.size() - 1);
        at = Math.min(steps.size() - 1, at + 1);
      } else if (kind == 3) {
        match = READER.parse(match.toText());
      } else {
        Seen next = step(match, steps.get(at), random, "t" + turn);
        steps.subList(++at, steps.size()).clear();
        steps.add(next);
      }
      assertThat(new Seen(match.history().first(match.position()).values(), match.notes()))
          .isEqualTo(steps.get(at));
      assertThat(match.canUndo()).isEqualTo(at > 0);
      assertThat(match.canRedo()).isEqualTo(at < steps.size() - 1);
    }
  }

  @Test
  void format2IsReadForEverAndWrittenAsItWas() throws IOException {
    Match<State, String> match = READER.parse(Fixtures.WITH_NOTES);

    assertThat(match.toText()).isEqualTo(Fixtures.WITH_NOTES);
    assertThat(match.options())
        .isEqualTo(Settings.empty().with("computer", 2).with("names", "Zoë\n#2"));
    assertThat(match.timeSpent()).isEqualTo(Duration.ofSeconds(47));
    assertThat(match.notes()).isEqualTo(Map.of("plan", "two words"));
    match.undo();
    match.undo();
    assertThat(match.position()).isZero();
    assertThat(match.notes()).isEqualTo(Map.of("marks 1,2", "6"));
    match.seekTime(25);
    assertThat(match.notes()).isEqualTo(Map.of("plan", "#3"));
  }

  @Test
  void lostOrMisplacedLinesAreNamed() {
    assertRefused("note \"plan\" two words\n", "", "counts 4 notes, but the file has 3");
    assertRefused("(2 moves, 3 notes)", "(1 move, 3 notes)", "never at tick 20");
    assertRefused("(2 moves, 3 notes)", "(2 moves, 1 note)", "after 2 moves and 1 notes");
    assertRefused("\nmoves\n", "\nmoves\nand\n", "must follow a move or a note");
    assertRefused("20 last\n", "20 last\nand\n", "a move or a note after");
  }

  @Test
  void theTimeSpentRunsOnAfterAnUndoAndIsSaved() throws IOException {
    ManualClock clock = TickClock.manual(10);
    Match<State, String> match = Match.of(Race.endless());
    match.run(clock);
    clock.advance(60);
    match.play("go");
    clock.advance(10);
    match.undo();
    clock.advance(400);

    Match<State, String> loaded = READER.parse(match.toText());
    assertThat(loaded.timeSpent()).isEqualTo(Duration.ofSeconds(47));
    assertThat(loaded.canRedo()).isTrue();
    loaded.restart();
    assertThat(loaded.timeSpent()).isZero();
  }

  @Test
  void timeThatPassesLeavesANoteToRedo() {
    Match<State, String> match = Match.of(Race.endless());
    match.note("a", "1");
    match.undo();
    match.advance(5);

    assertThat(match.redo()).isTrue();
    assertThat(match.notes()).containsKey("a");
  }

  @Test
  void listenersHearOfAJoinedStepAfterwardsAndCannotJoinIt() {
    Match<State, String> match = Match.of(Race.endless());
    List<String> heard = new ArrayList<>();
    match.listen(update -> heard.add(update.cause() + " at " + match.position()));
    match.asOneStep(
        () -> {
          match.note("a", "1");
          match.note("a", "1");
          match.play("go");
        });

    assertThat(heard).containsExactly("NOTE at 1", "MOVE at 1");
  }

  @Test
  void loadingInSlicesPausesBetweenTicksAndGivesTheSameMatch() throws IOException {
    Match<State, String> match = Match.of(Race.Windy.endless());
    match.advance(1000);
    MatchLoading<State, String> loading = MatchReader.of(match.game()).begin(match.toText());
    for (int slice = 0; slice < 500; slice++) {
      assertThat(loading.proceed(Duration.ZERO)).isEmpty();
    }

    assertThat(loading.fraction()).isBetween(0.49, 0.5);
    assertThat(loading.proceed(Duration.ofDays(1)).orElseThrow().state()).isEqualTo(match.state());
    assertThat(loading.fraction()).isOne();
  }

  private static Seen step(Match<State, String> match, Seen before, Random random, String text) {
    List<String> moves = new ArrayList<>(before.moves);
    Map<String, String> notes = new TreeMap<>(before.notes);
    match.asOneStep(
        () -> {
          for (int part = random.nextInt(3); part >= 0; part--) {
            String name = "cell " + random.nextInt(3);
            if (random.nextBoolean()) {
              match.advance(random.nextInt(2));
              match.play(text);
              moves.add(text);
            } else if (notes.remove(name) != null) {
              match.note(name, "");
            } else {
              match.note(name, text);
              notes.put(name, text);
            }
          }
        });
    return new Seen(moves, notes);
  }

  private static void assertRefused(String before, String after, String cause) {
    assertThatThrownBy(() -> READER.parse(Fixtures.WITH_NOTES.replace(before, after)))
        .hasMessageContaining(cause);
  }
}
