package io.github.movewright.web.internal.page;

import static java.util.Objects.requireNonNullElse;

import io.github.movewright.control.Playable;
import io.github.movewright.control.Thinker;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSFunctor;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSString;
import org.teavm.jso.dom.events.ErrorEvent;
import org.teavm.jso.workers.Worker;

/**
 * Has questions answered by a worker, which runs the same program and shares nothing with the page.
 * A worker at work hears no message, so cancelling ends it, and the next question starts another.
 */
public final class WorkerThinker implements Thinker {
  @JSFunctor
  private interface Answerer extends JSObject {
    String answer(String question);
  }

  private record Waiter(Consumer<String> onAnswer, Consumer<String> onFailure) {}

  private @Nullable Worker worker = hire();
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
    Waiter waiter = new Waiter(onAnswer, onFailure);
    if (worker == null) {
      worker = hire();
    }
    worker.postMessage(JSString.valueOf(text));
    asked = waiter;
    return () -> {
      if (waiter.equals(asked)) {
        asked = null;
        dismiss();
      }
    };
  }

  private Worker hire() {
    Worker hired = startWorker();
    hired.onMessage(event -> settle(waiter -> waiter.onAnswer().accept(event.getDataAsString())));
    hired.onEvent(
        "error",
        (ErrorEvent event) -> {
          // Otherwise the page would take it for an error of its own.
          event.preventDefault();
          dismiss();
          String cause = requireNonNullElse(event.getMessage(), "no worker could be started");
          settle(waiter -> waiter.onFailure().accept("thinking failed: " + cause));
        });
    return hired;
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

  @JSBody(script = "return self.startWorker();")
  private static native Worker startWorker();

  @JSBody(params = "answer", script = "self.answer = answer;")
  private static native void setAnswerer(Answerer answer);
}
