package io.github.movewright.web.internal.page;

import io.github.movewright.control.internal.MatchStore;
import io.github.movewright.match.Match;
import io.github.movewright.match.MatchReader;
import java.io.IOException;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.dom.events.Event;
import org.teavm.jso.dom.events.EventListener;
import org.teavm.jso.dom.events.EventTarget;
import org.teavm.jso.dom.html.HTMLInputElement;
import org.teavm.jso.file.File;

/** Saves a match as a download, and opens one from an upload. */
final class FileTransfers implements MatchStore {
  private static final int MOST_MEGABYTES = 16;

  private final HTMLInputElement chooser = (HTMLInputElement) Dom.byId("upload");
  private @Nullable String uploaded;

  /** Passes on the name of each file that the player chooses, once {@link #read} can read it. */
  void onUpload(Consumer<String> open) {
    chooser.addEventListener(
        "change",
        changed -> {
          File file = chooser.getFiles().item(0);
          chooser.setValue("");
          uploaded = null;
          if (isLarger(file, MOST_MEGABYTES)) {
            open.accept(file.getName());
            return;
          }
          readAsText(
              file,
              ended -> {
                uploaded = textOf(ended.getTarget());
                open.accept(file.getName());
              });
        });
  }

  void chooseFile() {
    chooser.click();
  }

  /** A browser gives a download another name sooner than replace a file. */
  @Override
  public boolean exists(String name) {
    return false;
  }

  @Override
  public void write(String name, Match<?, ?> match) {
    download(name, match.toText());
  }

  @Override
  public Match<?, ?> read(String name, MatchReader<?, ?> reader) throws IOException {
    if (uploaded == null) {
      throw new IOException(name + " cannot be read, or is over " + MOST_MEGABYTES + " MB");
    }
    return reader.parse(uploaded);
  }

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
