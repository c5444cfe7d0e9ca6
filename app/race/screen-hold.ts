// Has a phone's screen to itself while riding: no address bar, and under tilt no turning over in a bend.
// An iPhone allows neither, and Android locks only a full screen or an installed app. The race goes on either way.

const ignore = (): void => {};

/** It needs a fresh tap. In a race that someone else started, it waits for one until the returned function is called. */
export function fillScreen(): () => void {
  function fill(): void {
    if (!document.fullscreenEnabled || document.fullscreenElement) return;
    document.documentElement.requestFullscreen({ navigationUI: 'hide' }).catch(ignore);
  }
  if (navigator.userActivation?.isActive) fill();
  else addEventListener('pointerup', fill, { once: true, capture: true });
  return (): void => removeEventListener('pointerup', fill, true);
}

/** Keeps the screen the way up that it is now, until the returned function is called. */
export function holdRotation(): () => void {
  const orientation = screen.orientation as ScreenOrientation & { lock?(type: OrientationType): Promise<void> };
  let locking: Promise<void> | undefined;
  function lock(): void {
    locking = orientation.lock?.(orientation.type);
    locking?.catch(ignore);
  }
  lock();
  document.addEventListener('fullscreenchange', lock);
  return (): void => {
    document.removeEventListener('fullscreenchange', lock);
    locking?.then(() => orientation.unlock(), ignore);
  };
}
