// Draws a recording: time across, 40 Hz to 16 kHz upward by octaves, and the waveform's peaks beneath.
import { RATE_HZ } from '../../../../app/sound/synth/signal.ts';

const SIZE = 2048;
const HEIGHT = 260;
const WAVE_HEIGHT = 30;

function spectrum(real: Float32Array) {
  const imaginary = new Float32Array(SIZE);
  for (let half = SIZE / 2; half >= 1; half /= 2) {
    for (let offset = 0; offset < half; offset++) {
      const [cos, sin] = [Math.cos((Math.PI * offset) / half), -Math.sin((Math.PI * offset) / half)];
      for (let at = offset; at < SIZE; at += 2 * half) {
        const x = real[at] - real[at + half];
        const y = imaginary[at] - imaginary[at + half];
        real[at] += real[at + half];
        imaginary[at] += imaginary[at + half];
        real[at + half] = x * cos - y * sin;
        imaginary[at + half] = x * sin + y * cos;
      }
    }
  }
  return (hz: number) => {
    const bin = Math.round((hz * SIZE) / RATE_HZ);
    let reversed = 0;
    for (let bit = 1; bit < SIZE; bit *= 2) reversed = reversed * 2 + (bin & bit ? 1 : 0);
    return 20 * Math.log10(Math.hypot(real[reversed], imaginary[reversed]) / (SIZE / 4));
  };
}

export function drawSpectrogram(title: string, signal: Float32Array, width: number) {
  const canvas = Object.assign(document.createElement('canvas'), { width, height: HEIGHT + WAVE_HEIGHT });
  const pen = canvas.getContext('2d') as CanvasRenderingContext2D;
  const image = pen.createImageData(width, HEIGHT);
  pen.fillRect(0, 0, width, canvas.height);
  pen.fillStyle = '#8cf';
  for (let x = 0; x < width; x++) {
    const from = Math.floor((x / width) * (signal.length - SIZE));
    const stretch = signal.slice(from, from + SIZE);
    const peak = Math.max(...stretch) * WAVE_HEIGHT;
    pen.fillRect(x, canvas.height - peak, 1, peak);
    const dbAt = spectrum(stretch.map((value, at) => value * Math.sin((Math.PI * at) / SIZE) ** 2));
    for (let y = 0; y < HEIGHT; y++) {
      const heat = 1 + (dbAt(40 * 399 ** (1 - y / HEIGHT)) + 15) / 70;
      image.data.set([heat * 420, heat * 560 - 300, Math.sin(heat * 6) * 130, 255], 4 * (y * width + x));
    }
  }
  pen.putImageData(image, 0, 0);
  pen.font = '14px sans-serif';
  pen.fillText(title, 6, 16);
  document.querySelector('button')?.remove();
  document.body.append(canvas);
}
