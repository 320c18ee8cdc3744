package io.github.movewright.player.host;

import io.github.movewright.view.Cue;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioSystem;
import javax.sound.sampled.LineUnavailableException;
import javax.sound.sampled.SourceDataLine;

/** Plays cues where there is sound. A cue that comes while another is playing is dropped. */
final class TonePlayer implements Consumer<Cue> {
  static final int SAMPLES_A_SECOND = 44_100;
  private static final int FADE = 40;

  private final AtomicBoolean busy = new AtomicBoolean();

  @Override
  public void accept(Cue cue) {
    if (busy.compareAndSet(false, true)) {
      Thread player = new Thread(() -> busy.set(!Line.play(samples(cue))), "movewright-sound");
      player.setDaemon(true);
      player.setUncaughtExceptionHandler((thread, noSoundSystem) -> busy.set(true));
      player.start();
    }
  }

  /** Returns a sine wave in signed bytes, faded in and out so that it does not click. */
  static byte[] samples(Cue cue) {
    byte[] wave = new byte[(int) (cue.length().toNanos() * SAMPLES_A_SECOND / 1_000_000_000)];
    for (int index = 0; index < wave.length; index++) {
      double loudness = Math.min(FADE, Math.min(index, wave.length - index)) * 60.0 / FADE;
      wave[index] =
          (byte) (loudness * Math.sin(2 * Math.PI * cue.hertz() * index / SAMPLES_A_SECOND));
    }
    return wave;
  }

  /** A class of its own, which a Java without sound fails to load only on the cue's thread. */
  private static final class Line {
    static boolean play(byte[] wave) {
      AudioFormat format = new AudioFormat(SAMPLES_A_SECOND, 8, 1, true, false);
      try (SourceDataLine line = AudioSystem.getSourceDataLine(format)) {
        line.open(format);
        line.start();
        line.write(wave, 0, wave.length);
        line.drain();
        return true;
      } catch (LineUnavailableException | IllegalArgumentException noSound) {
        return false;
      }
    }
  }
}
