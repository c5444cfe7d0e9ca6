// The page's entry: opens the save, reads the address, and shows the first screen.

import './screens/kit/tokens.css';
import './screens/kit/kit.css';
import { render } from 'preact';
import { loadSettings } from './save/settings.ts';
import { App } from './screens/app.tsx';
import { hangCork } from './screens/kit/cork.ts';
import { followAddress } from './screens/route.ts';

hangCork();
loadSettings().then((): void => {
  followAddress();
  render(<App />, document.getElementById('app') as HTMLElement);
});
