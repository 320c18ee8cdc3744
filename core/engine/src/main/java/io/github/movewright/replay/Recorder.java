package io.github.movewright.replay;

import io.github.movewright.replay.internal.AbstractPlayback;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Stamps what it is offered with the time of a clock, and plays it back at the same pace. Any
 * thread may use it.
 *
 * <pre>{@code
 * Recorder<String> recorder = Recorder.of(clock);
 * recorder.record();
 * recorder.offer("up");
 * Playback playback = recorder.playBack(entry -> System.out.println(entry.value()));
 * }</pre>
 *
 * @param <T> what is recorded
 */
public final class Recorder<T> {
  /** What a recorder is doing. */
  public enum Mode {
    /** Nothing; it keeps what it has recorded. */
    IDLE,
    /** Keeping what it is offered. */
    RECORDING,
    /** Handing over its entries as they come due, or paused in doing so. */
    PLAYING
  }

  private final Object lock = new Object();
  private final TickClock clock;
  private boolean recording;
  private ReplayList<T> entries = ReplayList.empty();
  private long recordingBegan;
  private @Nullable Playback playback;

  private Recorder(TickClock clock) {
    this.clock = Objects.requireNonNull(clock, "clock");
  }

  /** Returns an idle recorder with no entries. */
  public static <T> Recorder<T> of(TickClock clock) {
    return new Recorder<>(clock);
  }

  /** Returns what the recorder is doing. */
  public Mode mode() {
    synchronized (lock) {
      if (playback != null) {
        return playback.isClosed() ? Mode.IDLE : Mode.PLAYING;
      }
      return recording ? Mode.RECORDING : Mode.IDLE;
    }
  }

  /** Returns what has been recorded so far. */
  public ReplayList<T> entries() {
    synchronized (lock) {
      return entries;
    }
  }

  /** Returns the time that recording or playing has reached; 0 when idle. */
  public long time() {
    synchronized (lock) {
      if (playback != null && !playback.isClosed()) {
        return playback.time();
      }
      return recording ? clock.now() - recordingBegan : 0;
    }
  }

  /** Drops the entries and starts recording, at time 0. */
  public void record() {
    synchronized (lock) {
      load(ReplayList.empty());
      recording = true;
      recordingBegan = clock.now();
    }
  }

  /** Stamps and keeps a value if the recorder is recording, and returns whether it did. */
  public boolean offer(T value) {
    Objects.requireNonNull(value, "value");
    synchronized (lock) {
      if (recording) {
        entries = entries.append(time(), value);
      }
      return recording;
    }
  }

  /** Stops, and replaces the entries with others, ready to play. */
  public void load(ReplayList<T> entries) {
    Objects.requireNonNull(entries, "entries");
    synchronized (lock) {
      stop();
      this.entries = entries;
    }
  }

  /**
   * Plays from time 0. On each tick the receiver gets the entries that have come due; what it
   * throws goes to the clock's error handler. After the last entry, or at once if there is none,
   * the recorder is idle and the playback closed. After a seek, the next entry is the first that is
   * stamped at or after that time.
   */
  public Playback playBack(Consumer<? super ReplayList.Entry<T>> receiver) {
    Objects.requireNonNull(receiver, "receiver");
    synchronized (lock) {
      stop();
      EntryPlayback started = new EntryPlayback(entries, receiver);
      started.onClose(clock.every(1, started::onClockTick)::close);
      playback = started;
      if (entries.isEmpty()) {
        stop();
      }
      return started;
    }
  }

  /** Stops recording or playing, and keeps the entries. */
  public void stop() {
    synchronized (lock) {
      recording = false;
      if (playback != null) {
        playback.close();
        playback = null;
      }
    }
  }

  /** One playing of the entries. */
  private final class EntryPlayback extends AbstractPlayback implements Playback {
    private final ReplayList<T> played;
    private final Consumer<? super ReplayList.Entry<T>> receiver;
    private int next;
    private long time;

    EntryPlayback(ReplayList<T> played, Consumer<? super ReplayList.Entry<T>> receiver) {
      super(1);
      this.played = played;
      this.receiver = receiver;
    }

    @Override
    public long time() {
      synchronized (lock) {
        return time;
      }
    }

    @Override
    public long endTime() {
      return played.lastTime();
    }

    @Override
    protected boolean handOver() {
      ReplayList.Entry<T> due;
      synchronized (lock) {
        if (!isCurrent() || next == played.size() || played.get(next).time() > time) {
          return false;
        }
        due = played.get(next++);
      }
      clock.guard(() -> receiver.accept(due));
      synchronized (lock) {
        if (isCurrent() && next == played.size()) {
          stop();
        }
      }
      return true;
    }

    @Override
    protected boolean tick() {
      synchronized (lock) {
        boolean goesOn = time < endTime();
        time += goesOn ? 1 : 0;
        return goesOn;
      }
    }

    @Override
    protected void jumpTo(long target) {
      synchronized (lock) {
        time = target;
        next = played.countThrough(target - 1);
      }
    }

    private boolean isCurrent() {
      return equals(playback);
    }
  }
}
