self.oninstall = (event) => event.waitUntil(caches.open('bare').then((cache) => cache.add('./')));
self.onfetch = (event) => event.respondWith(caches.match('./'));
