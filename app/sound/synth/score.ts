// Reads the notation of assets/songs/ into bars of notes.

export const STEPS_PER_BAR = 16;

export interface Note {
  /** In sixteenths from the bar line. A note sounds until the next. */
  step: number;
  /** 0 for a rest. */
  hz: number;
  style: 'plain' | 'muted' | 'chord' | 'bent';
}

const WORD = /^(?:r|([A-G]#?)(\d)([.+^]?))(?::(\d+))?$/;
const NAMES = ['C', 'C#', 'D', 'D#', 'E', 'F', 'F#', 'G', 'G#', 'A', 'A#', 'B'];
const STYLES: Record<string, Note['style']> = { '': 'plain', '.': 'muted', '+': 'chord', '^': 'bent' };
const A4_HZ = 440;

export function readLine(line: string): Note[][] {
  let length = 0;
  return line.split('|').map((bar) => {
    const notes: Note[] = [];
    let step = 0;
    for (const word of bar.trim().split(/\s+/)) {
      const [read, name, octave, mark = '', newLength] = WORD.exec(word) ?? [];
      if (!read || (name && !NAMES.includes(name))) throw new Error(`"${word}" is not a note.`);
      if (newLength) length = Number(newLength);
      const hz = name ? A4_HZ * 2 ** (Number(octave) - 4 + (NAMES.indexOf(name) - NAMES.indexOf('A')) / 12) : 0;
      notes.push({ step, hz, style: STYLES[mark] });
      step += length;
    }
    if (step !== STEPS_PER_BAR) throw new Error(`"${bar.trim()}" lasts ${step} sixteenths, not ${STEPS_PER_BAR}.`);
    return notes;
  });
}
