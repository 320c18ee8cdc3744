package io.github.movewright.control.internal.menu;

import io.github.movewright.control.ErrorText;
import io.github.movewright.control.Play;
import io.github.movewright.control.internal.desk.Desk;
import io.github.movewright.control.internal.offer.Workshop;
import io.github.movewright.control.internal.think.MatchQuestion;
import io.github.movewright.control.internal.think.MatchQuestion.Topic;
import io.github.movewright.control.internal.think.Reply;
import io.github.movewright.control.internal.think.Thinking;
import io.github.movewright.grid.Grid;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Follows the picture in the editor, and has each new one judged in the background. */
public final class Verdicts {
  private static final int MILLIS_OF_QUIET = 150;

  private final Desk desk;
  private final Thinking.Asker<Reply<?>> judge;
  private @Nullable Play<?, ?> draft;
  private List<?> judged = List.of();
  private @Nullable Play<?, ?> toJudge;
  private long quiet;
  private String verdict = "";

  /** Follows any draft on a desk. */
  public Verdicts(Desk desk) {
    this.desk = desk;
    judge = desk.platform.thinking().asker();
  }

  /** Returns whether the last draft that was in play shows this picture. */
  boolean isDraft(Workshop shop, Grid<Character> picture) {
    return draft != null && shop.has(draft.playable()) && shop.pictureOf(draft).equals(picture);
  }

  /** Returns what is known about a draft, always in two lines so that the board does not move. */
  String[] of(Play<?, ?> editor) {
    follow(editor);
    return Arrays.copyOf((verdict + "\n").split("\n", -1), 2);
  }

  /** Has a draft judged once the brush has rested, since a worker takes a while to restart. */
  public void pass(Play<?, ?> editor, long millis) {
    follow(editor);
    quiet += millis;
    if (judge.isAnswered()) {
      toJudge = null;
      try {
        verdict = judge.answer().orElseThrow().words();
      } catch (RuntimeException fault) {
        verdict = "It cannot be judged: " + ErrorText.of(fault);
      }
    } else if (toJudge != null && quiet >= MILLIS_OF_QUIET && judge.isFree()) {
      judge.ask(new MatchQuestion<>(Topic.VERDICT, toJudge));
    }
  }

  static String notALevel(RuntimeException refused) {
    return "Not a level yet:\n" + ErrorText.of(refused) + ".";
  }

  private void follow(Play<?, ?> editor) {
    draft = editor;
    List<?> now = List.of(editor.playable(), editor.match().state());
    if (!now.equals(judged)) {
      Workshop shop = desk.games.workshopOf(editor.playable()).orElseThrow();
      judged = now;
      judge.cancel();
      quiet = 0;
      toJudge = null;
      try {
        toJudge = Play.of(shop.level, shop.settingsOf(shop.pictureOf(editor)));
        verdict = "Looking for a solution...";
      } catch (RuntimeException refused) {
        verdict = notALevel(refused);
      }
    }
  }
}
