package io.github.movewright.web.internal.page;

import io.github.movewright.view.Cue;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.webaudio.AudioContext;
import org.teavm.jso.webaudio.GainNode;
import org.teavm.jso.webaudio.OscillatorNode;

/** Plays cues, one at a time; one that comes meanwhile is dropped. */
final class Beeper implements Consumer<Cue> {
  private static final float LOUDNESS = 0.15f;

  private @Nullable AudioContext audio;
  private double busyUntil;

  @Override
  public void accept(Cue cue) {
    // Made late, since browsers keep a page silent until it has been used.
    if (audio == null) {
      audio = new AudioContext();
    }
    audio.resume();
    double now = audio.getCurrentTime();
    if (now < busyUntil) {
      return;
    }
    busyUntil = now + cue.length().toMillis() / 1000.0;
    GainNode volume = audio.createGain();
    volume.getGain().setValueAtTime(LOUDNESS, now);
    volume.getGain().linearRampToValueAtTime(0, busyUntil);
    volume.connect(audio.getDestination());
    OscillatorNode tone = audio.createOscillator();
    tone.getFrequency().setValue(cue.hertz());
    tone.connect(volume);
    tone.start();
    tone.stop(busyUntil);
  }
}
