// Labelled controls. Each works by touch, keyboard and gamepad, and is at least 44 px tall.

import type { InputHTMLAttributes, VNode } from 'preact';
import { Button } from './button.tsx';
import { Icon } from './icon.tsx';

interface Control<Value> {
  label: string;
  value: Value;
  onChange: (value: Value) => void;
}

interface ChoiceProps<Value> extends Control<Value> {
  options: readonly { value: Value; label: string }[];
}

/** One of a few, all in view. */
export function Choice<Value>({ label, value, options, onChange }: ChoiceProps<Value>): VNode {
  return (
    <fieldset class="control">
      <legend class="control-label">{label}</legend>
      <div class="choices">
        {options.map((option) => (
          <Button key={option.label} aria-pressed={option.value === value} onClick={() => onChange(option.value)}>
            {option.label}
          </Button>
        ))}
      </div>
    </fieldset>
  );
}

export function Toggle({ label, value, onChange }: Control<boolean>): VNode {
  return (
    <button type="button" role="switch" class="control toggle" aria-checked={value} onClick={() => onChange(!value)}>
      <span class="control-label">{label}</span>
      <span class="rocker" aria-hidden="true" />
    </button>
  );
}

interface RangeProps extends Control<number> {
  min?: number;
  max?: number;
}

/** From 0 to 1 unless told otherwise. */
export function Slider({
  label,
  value,
  onChange,
  min = 0,
  max = 1,
  step = 0.05,
}: RangeProps & { step?: number }): VNode {
  return (
    <label class="control">
      <span class="control-label">{label}</span>
      <input
        class="slider"
        type="range"
        {...{ min, max, step, value }}
        onInput={(event) => onChange(event.currentTarget.valueAsNumber)}
      />
    </label>
  );
}

/** A whole number. It wraps round, so that either end is near. */
export function Stepper({ label, value, onChange, min = 0, max }: RangeProps & { max: number }): VNode {
  return (
    <fieldset class="control">
      <legend class="control-label">{label}</legend>
      <div class="choices">
        <Button aria-label={`Fewer ${label}`} onClick={() => onChange(value > min ? value - 1 : max)}>
          <Icon name="minus" />
        </Button>
        <output>{value}</output>
        <Button aria-label={`More ${label}`} onClick={() => onChange(value < max ? value + 1 : min)}>
          <Icon name="plus" />
        </Button>
      </div>
    </fieldset>
  );
}

type FieldProps = Control<string> &
  Pick<InputHTMLAttributes<HTMLInputElement>, 'maxLength' | 'placeholder' | 'readOnly' | 'autocapitalize' | 'onBlur'>;

/** A line of text. `onChange` is called for each keystroke. */
export function Field({ label, onChange, ...attributes }: FieldProps): VNode {
  return (
    <label class="control">
      <span class="control-label">{label}</span>
      <input
        class="field"
        type="text"
        dir="auto"
        autocomplete="off"
        spellcheck={false}
        onInput={(event) => onChange(event.currentTarget.value)}
        {...attributes}
      />
    </label>
  );
}

export function Progress({ label, share }: { label: string; share: number }): VNode {
  const percent = Math.round(share * 100);
  return (
    <div class="progress" role="progressbar" aria-label={label} aria-valuenow={percent}>
      <div style={{ width: `${percent}%` }} />
    </div>
  );
}
