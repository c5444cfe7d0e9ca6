// Has a phone's screen to itself while riding: no address bar, and under tilt no turning over in a bend.
// An iPhone allows neither, and Android locks only a full screen or an installed app. The race goes on either way.

const ignore = (): void => {};

/** Works only within a few seconds of a tap, such as the one that starts or resumes a race. */
export async function fillScreen(): Promise<void> {
  if (!document.fullscreenEnabled || document.fullscreenElement || !navigator.userActivation?.isActive) return;
  await document.documentElement.requestFullscreen({ navigationUI: 'hide' }).catch(ignore);
}

/** Keeps the screen the way up that it is now, until the returned function is called. */
export function holdRotation(): () => void {
  const orientation = screen.orientation as ScreenOrientation & { lock?(type: OrientationType): Promise<void> };
  let locked = false;
  function lock(): void {
    orientation.lock?.(orientation.type).then((): void => {
      locked = true;
    }, ignore);
  }
  lock();
  document.addEventListener('fullscreenchange', lock);
  return (): void => {
    document.removeEventListener('fullscreenchange', lock);
    if (locked) orientation.unlock();
  };
}
