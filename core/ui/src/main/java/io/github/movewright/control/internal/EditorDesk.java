package io.github.movewright.control.internal;

import io.github.movewright.control.Command;
import io.github.movewright.control.ErrorText;
import io.github.movewright.control.Play;
import io.github.movewright.control.Playable;
import io.github.movewright.control.internal.editor.Workshop;
import io.github.movewright.control.internal.keep.OwnLevels;
import io.github.movewright.control.internal.menu.EditorForms;
import io.github.movewright.control.internal.menu.Packs;
import io.github.movewright.control.internal.menu.Prompt;
import io.github.movewright.control.internal.saved.Link;
import io.github.movewright.control.internal.think.Thinking;
import io.github.movewright.control.internal.think.VerdictQuestion;
import io.github.movewright.grid.Grid;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Leads between a pack, its editor and the player's own levels, and has each draft judged. */
final class EditorDesk implements EditorForms.Wishes {
  private static final int MILLIS_OF_QUIET = 150;
  private static final List<Command> COMMANDS =
      List.of(Command.EDIT, Command.TRY, Command.KEEP, Command.TEXT);

  private final Desk desk;
  private final Packs packs;
  private final Platform platform;
  private final Consumer<Prompt> show;
  private final Consumer<String> say;
  private final EditorForms forms;
  private final Thinking.Asker<String> judge;
  private @Nullable Play<?, ?> draft;
  private List<?> judged = List.of();
  private @Nullable Play<?, ?> toJudge;
  private long quiet;
  private String verdict = "";

  EditorDesk(
      Desk desk, Packs packs, Platform platform, Consumer<Prompt> show, Consumer<String> say) {
    this.desk = desk;
    this.packs = packs;
    this.platform = platform;
    this.show = show;
    this.say = say;
    forms = new EditorForms(pack -> new OwnLevels(desk.shelf, pack), platform.clipboard(), this);
    judge = platform.thinking().asker();
  }

  /** Adds the player's own levels to the list of a pack's, if it is one of pictures. */
  void addOwnLevels(Playable pack, Prompt levels) {
    desk.games.workshopOf(pack).ifPresent(shop -> forms.addOwnLevels(shop, levels));
  }

  /** Returns the pack that a match is a level or a draft of. */
  Playable packOf(Play<?, ?> play) {
    return desk.games.workshopOf(play.playable()).map(shop -> shop.pack).orElse(play.playable());
  }

  /** Carries out a command, and returns true, if it is one of the editor's. */
  boolean carryOut(Command command, Play<?, ?> play) {
    if (!COMMANDS.contains(command) && !(command == Command.COPY_LINK && Workshop.isEditor(play))) {
      return false;
    }
    Workshop shop = desk.games.workshopOf(play.playable()).orElseThrow();
    Grid<Character> picture = shop.pictureOf(play);
    if (command == Command.EDIT) {
      edit(shop, picture);
    } else if (command == Command.TEXT) {
      show.accept(forms.text(shop, picture));
    } else if (!refusal(shop, picture).isEmpty()) {
      say.accept(refusal(shop, picture).replace('\n', ' '));
    } else if (command == Command.TRY) {
      play(shop, picture);
    } else if (command == Command.KEEP) {
      show.accept(forms.keep(shop, picture));
    } else {
      Link.carrying(Play.of(shop.level, shop.settingsOf(picture)))
          .ifPresentOrElse(platform.links(), () -> say("This level is too large for a link."));
    }
    return true;
  }

  @Override
  public void play(Workshop shop, Grid<Character> picture) {
    desk.open(new Link(shop.level.id(), shop.settingsOf(picture), ""), false);
  }

  @Override
  public void edit(Workshop shop, Grid<Character> picture) {
    if (draft != null && shop.has(draft.playable()) && shop.pictureOf(draft).equals(picture)) {
      resume(shop);
    } else {
      desk.start(shop.editor, shop.settingsOf(picture));
    }
  }

  @Override
  public void resume(Workshop shop) {
    desk.open(shop.editor, 0, true);
  }

  @Override
  public Optional<Long> bestOf(Play<?, ?> level) {
    return packs.bestOf(level);
  }

  @Override
  public void say(String words) {
    say.accept(words);
  }

  /** Has the draft judged once the brush has rested, since a worker takes a while to restart. */
  void pass(long millis) {
    if (verdict().isEmpty()) {
      return;
    }
    quiet += millis;
    if (toJudge == null) {
      return;
    }
    if (judge.isBusy()) {
      Play<?, ?> asked = toJudge;
      toJudge = null;
      try {
        Optional<String> answer = judge.answer();
        verdict = answer.orElse(verdict);
        toJudge = answer.isPresent() ? null : asked;
      } catch (RuntimeException fault) {
        verdict = "It cannot be judged: " + ErrorText.of(fault);
      }
    } else if (quiet >= MILLIS_OF_QUIET && platform.thinking().isIdle()) {
      judge.ask(new VerdictQuestion<>(toJudge));
    }
  }

  /** Returns what is known about a draft in play, always in two lines so that the board stays. */
  Optional<String[]> verdict() {
    Optional<Play<?, ?>> editor = desk.play().filter(Workshop::isEditor);
    editor.ifPresent(this::follow);
    return editor.map(any -> Arrays.copyOf((verdict + "\n").split("\n", -1), 2));
  }

  private void follow(Play<?, ?> editor) {
    draft = editor;
    List<?> now = List.of(editor.playable(), editor.match().state());
    if (!now.equals(judged)) {
      Workshop shop = desk.games.workshopOf(editor.playable()).orElseThrow();
      Grid<Character> picture = shop.pictureOf(editor);
      judged = now;
      judge.cancel();
      quiet = 0;
      toJudge = null;
      try {
        toJudge = Play.of(shop.level, shop.settingsOf(picture));
        verdict = "Looking for a solution...";
      } catch (RuntimeException refused) {
        verdict = wordsOf(refused);
      }
    }
  }

  private static String refusal(Workshop shop, Grid<Character> picture) {
    try {
      shop.format().game(picture);
      return "";
    } catch (IllegalArgumentException refused) {
      return wordsOf(refused);
    }
  }

  private static String wordsOf(RuntimeException refused) {
    return "Not a level yet:\n" + ErrorText.of(refused) + ".";
  }
}
