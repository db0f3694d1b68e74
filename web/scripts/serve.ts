// Serves `dist` on this computer, to try the site.

import { serve } from "../tests/site";

console.log((await serve({ port: 8080 })).address);
