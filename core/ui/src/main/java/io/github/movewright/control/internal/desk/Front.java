package io.github.movewright.control.internal.desk;

import io.github.movewright.control.ErrorText;
import io.github.movewright.control.Form;
import io.github.movewright.control.internal.play.MatchInput;
import io.github.movewright.control.internal.play.MatchPlay;
import io.github.movewright.control.internal.play.ReplayViewer;
import io.github.movewright.control.internal.saved.Secrets;
import io.github.movewright.game.RuleException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What faces the player: a form, a game on its way, or else the match on the desk. */
public final class Front {
  private final Desk desk;
  private @Nullable Prompt prompt;

  // A form stays up while the game that it asked for is being made, and comes back if that fails.
  private boolean isAnswered;
  private String message = "";
  private String toSayWhenReady = "";

  /** Starts with nothing in front of a desk. */
  public Front(Desk desk) {
    this.desk = desk;
  }

  /** Returns the form that is up, as a screen that takes input. */
  public Optional<FormScreen> menu() {
    return Optional.ofNullable(prompt).map(Prompt::screen);
  }

  /** Returns the form that is up. */
  public Optional<Form> form() {
    return menu().map(menu -> menu.form);
  }

  /** Returns whether a form of a kind waits for its answer. */
  public boolean shows(Form.Kind kind) {
    return isAsking() && form().orElseThrow().kind() == kind;
  }

  /** Returns the match in play, unless something stands in front of it. */
  public Optional<MatchPlay<?, ?>> facing() {
    return desk.inPlay().filter(any -> !isAsking() && !desk.loader.isBusy());
  }

  /** Returns the replay that faces the player, if one does. */
  public Optional<ReplayViewer> replay() {
    return facing().flatMap(MatchPlay::replay);
  }

  /** Returns what takes the input of the match that faces the player. */
  public Optional<MatchInput<?, ?>> input() {
    return facing().flatMap(any -> desk.input());
  }

  /** Returns whether the player is waiting for a hint, a solution or a game. */
  public boolean isBusy() {
    return desk.loader.isBusy() || facing().filter(each -> each.adviser.isSearching()).isPresent();
  }

  /** Returns what is said by whatever faces the player. */
  public String message() {
    return desk.loader.isBusy()
        ? desk.loader.activity()
        : facing().map(MatchPlay::message).orElse(message);
  }

  /** Tells the player something, as soon as no game is on its way. */
  public void say(String words) {
    if (desk.loader.isBusy()) {
      toSayWhenReady = words;
    } else {
      facing().ifPresentOrElse(inPlay -> inPlay.say(words), () -> message = words);
    }
  }

  /** Puts up a form. */
  public void show(Prompt next) {
    desk.inPlay().ifPresent(MatchPlay::lookAway);
    prompt = next;
    isAnswered = false;
  }

  /** Drops the form and any game on its way. */
  public void clear() {
    desk.loader.cancel();
    message = "";
    prompt = null;
    isAnswered = false;
  }

  /** Acts on an answer, unless it is one to an earlier form. */
  public void answer(Form.Item item, Map<String, String> values) {
    if (prompt != null && prompt.has(item)) {
      desk.loader.cancel();
      message = "";
      isAnswered = true;
      prompt.answer(item, values);
    }
  }

  /** Cancels what the player waits for, or else takes the form away. */
  public void dismiss() {
    if (isBusy()) {
      desk.loader.cancel();
      desk.inPlay().ifPresent(inPlay -> inPlay.adviser.stop());
      refuse("");
      say("Cancelled.");
    } else {
      clear();
    }
  }

  /** Runs a call from the front end, tells of what it throws, and then puts up what is due. */
  public void guard(Runnable action) {
    boolean isLoading = false;
    try {
      action.run();
      isLoading = true;
      desk.loader.proceed();
      isLoading = false;
      desk.noteEnding();
    } catch (RuntimeException fault) {
      fail(fault, isLoading);
    }
    if (!desk.loader.isBusy()) {
      settle();
    }
  }

  private boolean isAsking() {
    return prompt != null && !isAnswered;
  }

  /** Brings back the form that was answered, with a reason, and returns whether there is one. */
  private boolean refuse(String why) {
    if (prompt == null || !isAnswered) {
      return false;
    }
    prompt.refused(why);
    isAnswered = false;
    return true;
  }

  /** Tells of a fault on the form that was answered, or else pauses the match that it came from. */
  private void fail(RuntimeException fault, boolean isOfAnotherMatch) {
    desk.loader.cancel();
    boolean mayNameSecrets =
        fault instanceof RuleException && desk.play().filter(Secrets::mayExist).isPresent();
    String cause = mayNameSecrets ? Secrets.THREW : ErrorText.of(fault);
    if (refuse(cause)) {
      if (!(fault instanceof IllegalArgumentException)) {
        desk.platform.errors().accept(fault);
      }
    } else if (desk.inPlay().isPresent() && !isOfAnotherMatch) {
      desk.inPlay().get().fail(fault);
    } else {
      desk.platform.errors().accept(fault);
      say("Error: " + cause);
    }
  }

  private void settle() {
    desk.loader.makeInBackground();
    prompt = isAnswered ? null : prompt;
    isAnswered = false;
    if (!toSayWhenReady.isEmpty()) {
      say(toSayWhenReady);
      toSayWhenReady = "";
    }
    input().map(MatchInput::takeOptions).filter(all -> !all.isEmpty()).ifPresent(this::askWhich);
    facing().filter(inPlay -> inPlay.handOver.isCovered()).ifPresent(this::handOver);
  }

  private void askWhich(List<Map.Entry<String, Runnable>> moves) {
    Prompt which = new Prompt(Form.Kind.QUESTION, "Which move?", "");
    moves.forEach(move -> which.button(move.getKey(), move.getValue()));
    show(which.closing("Cancel"));
  }

  private void handOver(MatchPlay<?, ?> inPlay) {
    String player = "player " + inPlay.handOver.awaited();
    String text = "Only " + player + " may look at the screen now.";
    Prompt waiting = new Prompt(Form.Kind.HAND_OVER, "Over to " + player, text);
    show(waiting.button("I am " + player, inPlay::reveal));
  }
}
