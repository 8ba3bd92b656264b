// Shows pushes. It caches nothing and handles no fetch, so it can never serve a stale table.

self.addEventListener("install", () => self.skipWaiting());

self.addEventListener("push", (event) => {
  const { title, body, lang, tag, path, stop } = event.data.json();
  const actions = [{ action: "stop", title: stop.title }];
  event.waitUntil(self.registration.showNotification(title, {
    body, lang, tag, actions, renotify: true, data: { path, stop: stop.path },
  }));
});

self.addEventListener("notificationclick", (event) => {
  const { path, stop } = event.notification.data;
  event.notification.close();
  event.waitUntil(event.action === "stop" ? fetch(stop, { method: "POST" }) : show(path));
});

async function show(path) {
  const windows = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
  const open = windows.find(({ url }) => new URL(url).pathname === path);
  return open ? open.focus() : self.clients.openWindow(path);
}
