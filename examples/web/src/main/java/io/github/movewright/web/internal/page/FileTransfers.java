package io.github.movewright.web.internal.page;

import io.github.movewright.control.Storage;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.dom.events.Event;
import org.teavm.jso.dom.events.EventListener;
import org.teavm.jso.dom.events.EventTarget;
import org.teavm.jso.dom.html.HTMLInputElement;
import org.teavm.jso.file.File;

/** Saves a match as a download, and opens one from an upload. */
final class FileTransfers implements Storage {
  private static final int MOST_MEGABYTES = 16;

  private final HTMLInputElement chooser = (HTMLInputElement) Dom.byId("upload");
  private @Nullable String report;

  /** Passes on the name and the text of each file that the player chooses, or why it cannot. */
  void onUpload(BiConsumer<String, String> open, Consumer<String> say) {
    chooser.addEventListener(
        "change",
        changed -> {
          File file = chooser.getFiles().item(0);
          String refusal = "Not opened: " + file.getName();
          chooser.setValue("");
          if (isLarger(file, MOST_MEGABYTES)) {
            say.accept(refusal + " is over " + MOST_MEGABYTES + " MB");
            return;
          }
          readAsText(
              file,
              ended -> {
                String text = textOf(ended.getTarget());
                if (text == null) {
                  say.accept(refusal + " cannot be read");
                } else {
                  open.accept(file.getName(), text);
                }
              });
        });
  }

  void chooseFile() {
    chooser.click();
  }

  /** A browser gives a download another name sooner than replace a file. */
  @Override
  public Optional<String> read(String name) {
    return Optional.empty();
  }

  @Override
  public void write(String name, String text) {
    download(name, text);
    // No browser tells a page whether a download began, and a sandbox drops it in silence.
    report =
        "Asked the browser to download "
            + name
            + (isFramed() ? ". The site around this game may not allow that." : "");
  }

  /** Returns, once, what is known of the last download. */
  Optional<String> takeReport() {
    Optional<String> last = Optional.ofNullable(report);
    report = null;
    return last;
  }

  @JSBody(script = "return self !== top;")
  private static native boolean isFramed();

  @JSBody(
      params = {"file", "megabytes"},
      script = "return file.size > megabytes * 1e6;")
  private static native boolean isLarger(File file, int megabytes);

  // Unlike File.text(), this knows UTF-16 by its byte order mark.
  @JSBody(
      params = {"file", "ended"},
      script = "var reader = new FileReader(); reader.onloadend = ended; reader.readAsText(file);")
  private static native void readAsText(File file, EventListener<Event> ended);

  @JSBody(params = "reader", script = "return reader.result;")
  private static native @Nullable String textOf(EventTarget reader);

  @JSBody(
      params = {"name", "text"},
      script =
          """
          var link = document.createElement('a');
          link.download = name;
          link.href = URL.createObjectURL(new Blob([text], {type: 'application/octet-stream'}));
          link.click();
          setTimeout(function() { URL.revokeObjectURL(link.href); }, 60000);
          """)
  private static native void download(String name, String text);
}
