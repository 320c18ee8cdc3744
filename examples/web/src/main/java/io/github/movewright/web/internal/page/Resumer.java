package io.github.movewright.web.internal.page;

import io.github.movewright.control.Command;
import io.github.movewright.control.ErrorText;
import io.github.movewright.control.Form;
import io.github.movewright.control.Playable;
import io.github.movewright.control.Storage;
import io.github.movewright.control.internal.Session;
import io.github.movewright.game.Printable;
import io.github.movewright.game.Settings;
import java.io.IOException;
import java.util.List;
import org.teavm.jso.browser.History;
import org.teavm.jso.browser.Location;
import org.teavm.jso.browser.Window;

/**
 * Keeps the game in the address and the moves in storage, so that a link or a reload finds them.
 */
final class Resumer {
  private static final int MILLIS_BETWEEN_SNAPSHOTS = 1000;

  private final Session session;
  private final List<Playable> games;
  private final Storage storage;
  private final Location location = Window.current().getLocation();
  private final String name = "play-" + Integer.toHexString(location.getPathName().hashCode());
  private Link shown = Link.HOME;
  private boolean arrived;
  private long keptChanges;
  private long sinceKept;
  private boolean suspended;

  Resumer(Session session, List<Playable> games, Storage storage) {
    this.session = session;
    this.games = games;
    this.storage = storage;
  }

  /**
   * Takes up the last match. A link to another game then puts that in front, where Undo finds it.
   */
  void begin() {
    if (!session.restore(lastSnapshot())) {
      if (games.size() == 1 && games.get(0).levelCount() == 0) {
        session.open(games.get(0), Settings.empty());
      } else {
        session.begin();
      }
    }
    keptChanges = session.changes();
    followAddress();
    Window.current().addEventListener("hashchange", event -> followAddress());
    Window.current().addEventListener("pagehide", event -> keep());
    // A phone may end a page in the background without a word.
    Window.current().getDocument().addEventListener("visibilitychange", event -> keep());
  }

  /**
   * Keeps nothing until resumed. A state that stopped the page would stop it after a reload too.
   */
  void suspend() {
    suspended = true;
  }

  /** Notes that the game as it stands could be shown, some time after it last was. */
  void resume(long millis) {
    suspended = false;
    sinceKept += millis;
    if (sinceKept >= MILLIS_BETWEEN_SNAPSHOTS && session.changes() != keptChanges) {
      keep();
    }
    if (!session.isSearching()) {
      writeAddress();
    }
  }

  /** Returns whether the game that the address names is still being made. */
  boolean isFollowingLink() {
    return arrived && session.isSearching();
  }

  private String lastSnapshot() {
    try {
      return storage.read(name).orElse("");
    } catch (IOException forbidden) {
      // The first snapshot fails too, and says so.
      return "";
    }
  }

  private void keep() {
    sinceKept = 0;
    keptChanges = session.changes();
    String snapshot = suspended ? "" : session.snapshot();
    try {
      if (!snapshot.isEmpty()) {
        storage.write(name, snapshot);
        Dom.write(Dom.byId("warning"), "");
      }
    } catch (IOException fault) {
      Dom.write(Dom.byId("warning"), "A reload would lose this game: " + ErrorText.of(fault) + ".");
    }
  }

  private void followAddress() {
    arrived = true;
    try {
      Link wanted = Link.parse(location.getHash());
      if (wanted.equals(inPlay()) && !wanted.equals(Link.HOME)) {
        session.dismiss();
      } else if (!wanted.equals(Link.HOME)) {
        open(wanted);
      } else if (games.size() > 1 && !inPlay().equals(Link.HOME)) {
        session.run(Command.GAMES);
      }
    } catch (IllegalArgumentException fault) {
      // A game that was being made would wipe the message when it came.
      session.dismiss();
      session.say("This link leads to no game: " + ErrorText.of(fault) + ".");
    }
  }

  private void open(Link wanted) {
    Playable game =
        games.stream()
            .filter(each -> each.id().equals(wanted.id()))
            .findFirst()
            .orElseThrow(
                () ->
                    new IllegalArgumentException(
                        "none is called " + Printable.quoted(wanted.id())));
    wanted.settings().requireOnly(game.options().keySet().toArray(new String[0]));
    session.open(game, wanted.settings());
  }

  private Link inPlay() {
    return session
        .address()
        .map(match -> new Link(match.playable().id(), match.settings()))
        .orElse(Link.HOME);
  }

  private void writeAddress() {
    boolean choosing = session.form().filter(form -> form.kind() == Form.Kind.GALLERY).isPresent();
    Link now = choosing ? Link.HOME : inPlay();
    if (arrived || !now.equals(shown)) {
      History history = Window.current().getHistory();
      // Only the step out of the gallery is remembered, so that Back returns there.
      if (!arrived && shown.equals(Link.HOME) && games.size() > 1) {
        history.pushState(null, "", now.fragment());
      } else {
        history.replaceState(null, "", now.fragment());
      }
      shown = now;
      arrived = false;
    }
  }
}
