import { Transform, Writable, type Duplex } from 'node:stream';
import { widthOf } from '../drawing/index.ts';
import type { LineStreams } from '../plain/dialogue.ts';
import { InputDecoder } from '../terminal/input-decoder.ts';
import type { InputEvent } from '../terminal/terminal.ts';
import { bufferOf, edited, textOf } from '../widgets/text-buffer.ts';

/** The keys that a kernel's terminal driver knows. None needs more than a backspace to show. */
const ERASING_KEYS = ['backspace', 'ctrl-w', 'ctrl-u'];

/**
 * Line mode on a guest's pty. Their ssh has made their own terminal raw, so the echo, the erasing
 * and the line ends are up to us. Ctrl-C, or Ctrl-D on an empty line, calls `quit`.
 */
export function lineDiscipline(channel: Duplex, quit: () => void): LineStreams {
  const decoder = new InputDecoder();
  let line = '';
  let isHidden = false;

  /** Returns the echo. */
  function take(event: InputEvent): string {
    const key = event.type === 'key' ? event.name : null;
    if (key === 'ctrl-c' || (key === 'ctrl-d' && line === '')) quit();
    if (key === 'enter') {
      input.push(`${line}\n`);
      line = '';
      return '\r\n';
    }
    if (key !== null && !ERASING_KEYS.includes(key)) return '';

    const before = line;
    line = textOf(edited(bufferOf(line), event));
    if (isHidden) return '';
    return line.slice(before.length) + '\b \b'.repeat(widthOf(before.slice(line.length)));
  }

  const input = new Transform({
    transform(bytes: Buffer, _encoding, done) {
      const echo = decoder.push(bytes).map(take).join('');
      if (echo !== '' && channel.writable) channel.write(echo);
      done();
    },
  });
  const output = new Writable({
    decodeStrings: false,
    write(text: string, _encoding, done) {
      if (channel.writable && !channel.write(text.replaceAll('\n', '\r\n'))) {
        channel.once('drain', done);
      } else {
        done();
      }
    },
  });

  function hideTyping(): () => void {
    isHidden = true;
    return () => (isHidden = false);
  }

  return { input: channel.pipe(input), output, isInteractive: true, hideTyping };
}
