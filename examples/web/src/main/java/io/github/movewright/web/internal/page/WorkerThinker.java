package io.github.movewright.web.internal.page;

import io.github.movewright.control.Playable;
import io.github.movewright.control.Thinker;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSFunctor;
import org.teavm.jso.JSObject;
import org.teavm.jso.browser.Window;
import org.teavm.jso.core.JSString;
import org.teavm.jso.dom.events.ErrorEvent;
import org.teavm.jso.workers.Worker;

/**
 * Has questions answered by a worker, which runs the same program and shares nothing with the page.
 * A worker at work hears no message, so cancelling ends it, and the next question starts another.
 * Where a host allows no worker, the page answers, and stands still meanwhile.
 */
public final class WorkerThinker implements Thinker {
  @JSFunctor
  private interface Answerer extends JSObject {
    String answer(String question);
  }

  private record Waiter(String question, Consumer<String> onAnswer, Consumer<String> onFailure) {}

  /** Long enough for the page to say that it is thinking. */
  private static final int MILLIS_BEFORE_STANDING_STILL = 50;

  private boolean mayHire = true;
  private @Nullable Worker worker;
  private @Nullable Waiter asked;

  WorkerThinker() {}

  /** Returns whether this copy of the program runs in a worker. */
  @JSBody(script = "return typeof document === 'undefined';")
  public static native boolean isWorker();

  /** Answers the page's questions from now on. This is all that a worker does. */
  public static void serve(List<Playable> games) {
    setAnswerer(Thinker.answering(games)::apply);
  }

  @Override
  public Runnable ask(String text, Consumer<String> onAnswer, Consumer<String> onFailure) {
    Waiter waiter = new Waiter(text, onAnswer, onFailure);
    asked = waiter;
    // The frame that asks is shown first.
    Window.setTimeout(() -> send(waiter), 0);
    return () -> {
      if (waiter.equals(asked)) {
        asked = null;
        dismiss();
      }
    };
  }

  /** Starts a worker if there is none, so that it has run {@code main} when a question comes. */
  void prepare() {
    if (worker == null && mayHire) {
      try {
        worker = startWorker();
      } catch (RuntimeException forbidden) {
        mayHire = false;
        return;
      }
      worker.onMessage(
          event -> settle(waiter -> waiter.onAnswer().accept(event.getDataAsString())));
      worker.onEvent("error", (ErrorEvent event) -> giveUp(event));
    }
  }

  private void send(Waiter waiter) {
    if (waiter.equals(asked)) {
      prepare();
      if (worker == null) {
        answerInPage(waiter);
      } else {
        worker.postMessage(JSString.valueOf(waiter.question()));
      }
    }
  }

  private void giveUp(ErrorEvent event) {
    // Otherwise the page would take it for an error of its own.
    event.preventDefault();
    dismiss();
    String cause = causeOf(event);
    // A worker that was not allowed to start gives no cause.
    mayHire = !cause.isEmpty();
    if (mayHire) {
      settle(waiter -> waiter.onFailure().accept("thinking failed: " + cause));
    } else if (asked != null) {
      answerInPage(asked);
    }
  }

  // An empty answer leaves the question to the controller.
  private void answerInPage(Waiter waiter) {
    Window.setTimeout(
        () -> {
          if (waiter.equals(asked)) {
            settle(same -> same.onAnswer().accept(""));
          }
        },
        MILLIS_BEFORE_STANDING_STILL);
  }

  private void settle(Consumer<Waiter> outcome) {
    Waiter waiter = asked;
    asked = null;
    if (waiter != null) {
      outcome.accept(waiter);
    }
  }

  private void dismiss() {
    if (worker != null) {
      worker.terminate();
      worker = null;
    }
  }

  @JSBody(params = "event", script = "return event.message ?? '';")
  private static native String causeOf(ErrorEvent event);

  @JSBody(script = "return self.startWorker();")
  private static native Worker startWorker();

  @JSBody(params = "answer", script = "self.answer = answer;")
  private static native void setAnswerer(Answerer answer);
}
