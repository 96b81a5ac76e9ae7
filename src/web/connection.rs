//! Accepts connections, and lets none of them stall or crowd out the others.

use std::convert::Infallible;
use std::io;
use std::net::IpAddr;
use std::sync::Arc;
use std::thread;
use std::time::Duration;

use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper_util::rt::{TokioIo, TokioTimer};
use tokio::io::AsyncWriteExt;
use tokio::net::{TcpListener, TcpStream};
use tokio::time::{sleep, timeout};

use super::guard::{Ends, LARGEST_REQUEST, PATIENCE};
use super::routes::Site;

/// If a connection is closed with a request unread, the refusal of it may never arrive.
const LINGER: Duration = Duration::from_secs(1);
/// After the system has refused a connection, most likely for want of files.
const BREATHER: Duration = Duration::from_millis(50);

/// Serves on a thread of its own, for as long as the process lives.
pub fn serve(listeners: Vec<std::net::TcpListener>, site: Site) -> io::Result<()> {
    let runtime = tokio::runtime::Builder::new_current_thread().enable_io().enable_time().build()?;
    let site = Arc::new(site);
    for listener in listeners {
        let _context = runtime.enter();
        listener.set_nonblocking(true)?;
        runtime.spawn(accept(TcpListener::from_std(listener)?, Arc::clone(&site)));
    }
    thread::Builder::new().spawn(move || runtime.block_on(std::future::pending::<()>())).map(drop)
}

async fn accept(listener: TcpListener, site: Arc<Site>) {
    loop {
        match listener.accept().await {
            Ok((stream, peer)) => {
                drop(tokio::spawn(converse(stream, peer.ip().to_canonical(), Arc::clone(&site))))
            }
            Err(_) => sleep(BREATHER).await,
        }
    }
}

async fn converse(mut stream: TcpStream, peer: IpAddr, site: Arc<Site>) {
    let (Some(_place), Ok(local)) = (site.guard.connect(peer), stream.local_addr()) else { return };
    let site = &*site;
    let ends = Ends { peer, local: local.ip().to_canonical() };
    let _ = stream.set_nodelay(true);
    let service = service_fn(|request| async move { Ok::<_, Infallible>(site.respond(request, ends).await) });
    // A phone that goes away is no fault of ours, and there is nobody to tell.
    let _ = http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(PATIENCE)
        .max_buf_size(LARGEST_REQUEST)
        .serve_connection(TokioIo::new(&mut stream), service)
        .await;
    let _ = stream.shutdown().await;
    let _ = timeout(LINGER, tokio::io::copy(&mut stream, &mut tokio::io::sink())).await;
}
